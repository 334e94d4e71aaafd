package dev.colonnade.processor.read;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.HashSet;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.JavaFileObject;

/** Source files as javac's syntax trees. Other compilers may be unable to load this class. */
final class JavacSourceFiles implements SourceFiles, TaskListener {
  private final JavacTask task;
  private final Trees trees;
  private final Elements elements;
  private final Set<CompilationUnitTree> checked = new HashSet<>();

  private JavacSourceFiles(ProcessingEnvironment javac) {
    task = JavacTask.instance(javac);
    trees = Trees.instance(javac);
    elements = javac.getElementUtils();
  }

  static SourceFiles watch(ProcessingEnvironment javac) {
    JavacSourceFiles files = new JavacSourceFiles(javac);
    files.task.addTaskListener(files);
    return files;
  }

  @Override
  public boolean mayBeAuxiliary(TypeElement type) {
    TreePath path = trees.getPath(type);
    return path == null
        || !path.getCompilationUnit()
            .getSourceFile()
            .isNameCompatible(Mirrors.name(type), JavaFileObject.Kind.SOURCE);
  }

  @Override
  public void refuseLocalAnnotations(Element root) {
    TreePath path = trees.getPath(root);
    if (path != null) {
      check(path.getCompilationUnit());
    }
  }

  // A processor gets no round if all its annotations are local, but javac still enters each file.
  @Override
  public void finished(TaskEvent event) {
    if (event.getKind() == TaskEvent.Kind.ENTER) {
      check(event.getCompilationUnit());
    } else if (event.getKind() == TaskEvent.Kind.ANNOTATION_PROCESSING) {
      task.removeTaskListener(this);
    }
  }

  private void check(CompilationUnitTree file) {
    if (checked.add(file)) {
      new LocalAnnotations(trees, elements, file).refuse();
    }
  }
}
