package builder;

import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.IWorkspaceDescription;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.jdt.internal.core.JavaModelManager;

/**
 * Builds the named projects of a workspace as saving a file does, and prints their errors. The
 * first argument is "build", or "clean" to clean them first.
 */
public final class Build implements IApplication {
  public Build() {}

  @Override
  public Object start(IApplicationContext context) throws CoreException, InterruptedException {
    String[] arguments =
        (String[]) context.getArguments().get(IApplicationContext.APPLICATION_ARGS);
    IWorkspace workspace = ResourcesPlugin.getWorkspace();
    IWorkspaceDescription settings = workspace.getDescription();
    settings.setAutoBuilding(false);
    workspace.setDescription(settings);
    startJavaTools();
    for (int i = 1; i < arguments.length; i++) {
      IProject project = workspace.getRoot().getProject(arguments[i]);
      if (!project.exists()) {
        project.create(null);
      }
      project.open(null);
      project.refreshLocal(IResource.DEPTH_INFINITE, null);
    }
    if (arguments[0].equals("clean")) {
      workspace.build(IncrementalProjectBuilder.CLEAN_BUILD, null);
    }
    workspace.build(IncrementalProjectBuilder.INCREMENTAL_BUILD, null);
    for (IMarker problem :
        workspace.getRoot().findMarkers(IMarker.PROBLEM, true, IResource.DEPTH_INFINITE)) {
      if (problem.getAttribute(IMarker.SEVERITY, 0) == IMarker.SEVERITY_ERROR) {
        System.out.println(
            "error: "
                + problem.getResource().getFullPath()
                + ": "
                + problem.getAttribute(IMarker.MESSAGE));
      }
    }
    workspace.save(true, null);
    return EXIT_OK;
  }

  @Override
  public void stop() {}

  /** Starts the Java tools, and leaves none of their background work to race with the build. */
  private static void startJavaTools() throws InterruptedException {
    // A build needs no search index, and beside the indexer it can fail to find java.base.
    JavaModelManager.getIndexManager().disable();
    // A job signs the tools up for saves. A save that came first would lose the builder's state.
    for (Job job : Job.getJobManager().find(null)) {
      if (job.getClass().getEnclosingClass() == JavaModelManager.class) {
        job.join();
      }
    }
  }
}
