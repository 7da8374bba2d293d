import * as vscode from "vscode";
import starters from "../snippets/game.json";

/** Offers the whole games while a file is empty. As snippets they have no prefix, or VS Code would offer them anywhere. */
export function offerStarters(): vscode.Disposable {
  return vscode.languages.registerCompletionItemProvider("game", {
    provideCompletionItems(document, caret) {
      const typed = document.getText().trim();
      const range = new vscode.Range(caret.with({ character: 0 }), caret);
      return Object.entries(starters)
        .filter(([name]) => name.startsWith(typed) && document.getText(range).trim() === typed)
        .map(([name, { description, body }]) => {
          const item = new vscode.CompletionItem(name, vscode.CompletionItemKind.Snippet);
          item.detail = description;
          item.insertText = new vscode.SnippetString(body.join("\n"));
          item.range = range;
          item.sortText = "0";
          return item;
        });
    },
  });
}
