# Lowest layer first. A layer includes only the ones before it.
tensordesk_add_folders(base tensor backend autograd ops nn io script csharp dialects session views forms training lessons notebook)
