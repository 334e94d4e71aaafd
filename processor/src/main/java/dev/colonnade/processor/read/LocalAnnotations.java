package dev.colonnade.processor.read;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import dev.colonnade.processor.problem.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Refuses the annotations in one file's local and anonymous classes. While processors run, those
 * classes have no elements, and the names in them are not resolved.
 */
final class LocalAnnotations extends TreePathScanner<@Nullable Void, @Nullable Void> {
  private final Trees trees;
  private final Elements elements;
  private final CompilationUnitTree file;
  private final Set<String> declaredTypes = new HashSet<>();
  private final List<TreePath> annotations = new ArrayList<>();

  LocalAnnotations(Trees trees, Elements elements, CompilationUnitTree file) {
    this.trees = trees;
    this.elements = elements;
    this.file = file;
  }

  void refuse() {
    scan(file, null);
    // A record's field shares its annotations with the constructor's parameter.
    Set<Tree> reported = new HashSet<>();
    for (TreePath path : annotations) {
      Tree name = ((AnnotationTree) path.getLeaf()).getAnnotationType();
      Arrays.stream(Mark.values())
          .filter(mark -> means(name.toString(), mark, path) && reported.add(path.getLeaf()))
          .forEach(mark -> report(mark, path));
    }
  }

  @Override
  public @Nullable Void visitClass(ClassTree type, @Nullable Void unused) {
    declaredTypes.add(type.getSimpleName().toString());
    return super.visitClass(type, null);
  }

  @Override
  public @Nullable Void visitAnnotation(AnnotationTree annotation, @Nullable Void unused) {
    if (isLocal(getCurrentPath())) {
      annotations.add(getCurrentPath());
    }
    return null;
  }

  private void report(Mark mark, TreePath annotation) {
    String message =
        "A local or anonymous class has "
            + mark
            + ", where no processor can read it. Declare the type at the top level or as a"
            + " member of a class, or remove the annotation.";
    trees.printMessage(
        Diagnostic.Kind.ERROR,
        Problem.MISPLACED_ANNOTATION.tagged(message),
        annotation.getLeaf(),
        file);
  }

  private boolean means(String name, Mark mark, TreePath use) {
    if (!name.equals(mark.simpleName())) {
      return name.equals(mark.qualifiedName());
    }
    boolean isImported = false;
    boolean isImportedOnDemand = false;
    for (ImportTree each : file.getImports()) {
      String imported = each.getQualifiedIdentifier().toString();
      isImported |= imported.equals(mark.qualifiedName());
      isImportedOnDemand |= imported.equals(Mark.PACKAGE + ".*");
      if (imported.endsWith("." + name) && !imported.equals(mark.qualifiedName())) {
        return false;
      }
    }
    return (isImported || (isImportedOnDemand && !isInOwnPackage(name)))
        && !declaredTypes.contains(name)
        && !isInherited(name, use);
  }

  private boolean isInOwnPackage(String name) {
    String prefix = file.getPackageName() == null ? "" : file.getPackageName() + ".";
    return !elements.getAllTypeElements(prefix + name).isEmpty();
  }

  private boolean isInherited(String name, TreePath use) {
    for (TreePath path = use; path != null; path = path.getParentPath()) {
      if (path.getLeaf() instanceof ClassTree
          && !isLocal(path)
          && trees.getElement(path) instanceof TypeElement type
          && ElementFilter.typesIn(elements.getAllMembers(type)).stream()
              .anyMatch(member -> member.getSimpleName().contentEquals(name))) {
        return true;
      }
    }
    return false;
  }

  /** Whether a tree is or lies in a class that is neither top-level nor a member. */
  private static boolean isLocal(TreePath tree) {
    for (TreePath path = tree; path.getParentPath() != null; path = path.getParentPath()) {
      Tree parent = path.getParentPath().getLeaf();
      if (path.getLeaf() instanceof ClassTree
          && !(parent instanceof ClassTree || parent instanceof CompilationUnitTree)) {
        return true;
      }
    }
    return false;
  }
}
