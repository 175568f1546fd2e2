"""The studio: a local web application on the public API. It holds no puzzle logic of its own.

Start at `app`, which has the routes. The page is in `browser/`, from `main.js` on. A puzzle that is being
worked on lives in the page as puzzle text, so the server keeps nothing but files and indexes.
"""
