package org.fsmgen.eclipse.text;

import java.util.Locale;
import org.eclipse.jface.resource.ColorRegistry;
import org.eclipse.jface.text.TextAttribute;
import org.eclipse.jface.text.rules.IToken;
import org.eclipse.jface.text.rules.Token;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.ui.PlatformUI;

/** The colours that plugin.xml offers under Colors and Fonts. */
enum Colour {
  KEYWORD,
  CONSTANT,
  STRING,
  COMMENT;

  IToken token() {
    ColorRegistry theme =
        PlatformUI.getWorkbench().getThemeManager().getCurrentTheme().getColorRegistry();
    Color colour = theme.get("org.fsmgen.eclipse." + name().toLowerCase(Locale.ROOT));
    return new Token(new TextAttribute(colour, null, this == KEYWORD ? SWT.BOLD : SWT.NORMAL));
  }
}
