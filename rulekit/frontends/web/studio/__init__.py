"""The studio's page: cards to edit, try, judge and print. It shows what `editor/desk/` keeps."""
