"""Join ES modules into one script, since a page that is opened from a file can import nothing.

Each module becomes a function that returns its exports. Only the forms that our modules use are known:
`import { a, b } from "./c.js";`, and `export` before a function, a class or a constant.
Any other is a syntax error in the page.
"""

import re
from pathlib import Path

BROWSER_CODE = Path(__file__).resolve().parent.parent / "browser"

_IMPORT = re.compile(r'^import (?P<names>\{[^}]*\}) from "(?P<path>[^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async function|function|class|const) (\w+))", re.MULTILINE)
_TYPE_COMMENT = re.compile(r"^ */\*\*(?:(?!\*/).)*\*/\n", re.MULTILINE | re.DOTALL)


def joined_modules(entry: Path) -> str:
    """The script that runs `entry`, after all that it imports."""
    variables: dict[Path, str] = {}
    parts = ['"use strict";\n']

    def include(path: Path) -> str:
        """The variable that holds the module's exports."""
        module = path.resolve()
        if module not in variables:
            source = _TYPE_COMMENT.sub("", module.read_text(encoding="utf-8"))
            body = _IMPORT.sub(
                lambda found: f"const {found['names']} = {include(module.parent / found['path'])};",
                _EXPORT.sub("", source),
            )
            exports = ", ".join(_EXPORT.findall(source))
            variables[module] = f"module{len(variables)}"
            parts.append(f"const {variables[module]} = (() => {{\n{body}return {{ {exports} }};\n}})();\n")
        return variables[module]

    include(entry)
    return "".join(parts)
