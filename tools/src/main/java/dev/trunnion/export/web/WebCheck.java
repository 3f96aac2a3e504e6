package dev.trunnion.export.web;

import dev.trunnion.asset.Assets;
import dev.trunnion.asset.Problem;
import dev.trunnion.check.WebShaderCheck;
import dev.trunnion.physics.PhysicsSolver;
import dev.trunnion.player.internal.ProjectSettings;
import dev.trunnion.workspace.Workspace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds what in a project's files cannot run in a browser. {@link WebCode} does so for its scripts.
 */
public final class WebCheck {
  private WebCheck() {}

  public static List<Problem> faultsIn(Workspace workspace) throws IOException {
    List<Problem> faults = new ArrayList<>(new WebPage(workspace.root).faults());
    Assets assets = workspace.assets(problem -> {});
    faults.addAll(WebShaderCheck.run(assets, workspace.files()));
    if (ProjectSettings.of(assets).solver() == PhysicsSolver.BULLET) {
      faults.addAll(BulletBodies.in(workspace));
    }
    return faults;
  }

  /** Returns what runs there, but not as on a desktop. */
  public static List<Problem> warningsIn(Workspace workspace) throws IOException {
    return UnshapedText.in(workspace);
  }
}
