package org.fsmgen.eclipse.text;

import org.eclipse.core.expressions.PropertyTester;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IURIEditorInput;
import org.jspecify.annotations.Nullable;

/** Lets plugin.xml ask whether an editor holds a game, in the workspace or outside it. */
public final class GameInputs extends PropertyTester {
  @Override
  public boolean test(
      Object input, String property, Object[] arguments, @Nullable Object expected) {
    return input instanceof IURIEditorInput && ((IEditorInput) input).getName().endsWith(".game");
  }
}
