"""The studio: a local web application on the library. It holds no puzzle logic of its own.

The way in is `server.Server`. Start reading at `app`, which gathers the `*_routes` modules, and for the page
at `browser/main.js`. An open puzzle lives in the page as text, so the server keeps only files and indexes.
"""
