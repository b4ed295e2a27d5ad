"""The instructor's pages."""

# Named and not imported, since only the processes for slow jobs need to load it.
TYPESETTING = "web.teach.typesetting"
