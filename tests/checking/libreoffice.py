"""Has a headless LibreOffice proofread a paragraph, and prints its errors as JSON.

It runs on the system's Python, which has `uno`: `libreoffice.py PORT SERVER_URL PARAGRAPH`.
"""

import json
import os
import sys
from contextlib import suppress

import uno
from com.sun.star.beans import NamedValue
from com.sun.star.lang import DisposedException, Locale

port, server, paragraph = sys.argv[1:]
local = uno.getComponentContext()
resolver = local.ServiceManager.createInstanceWithContext("com.sun.star.bridge.UnoUrlResolver", local)
office = resolver.resolve(f"uno:socket,host=127.0.0.1,port={port};urp;StarOffice.ComponentContext")
create = office.ServiceManager.createInstanceWithContext

options = create("com.sun.star.configuration.ConfigurationProvider", office).createInstanceWithArguments(
    "com.sun.star.configuration.ConfigurationUpdateAccess",
    (NamedValue("nodepath", "/org.openoffice.Office.Linguistic/GrammarChecking/LanguageTool"),),
)
options.setPropertyValue("BaseURL", f"{server}/v2")
options.setPropertyValue("IsEnabled", True)
options.commitChanges()

proofreader = create("org.openoffice.lingu.LanguageToolGrammarChecker", office)
result = proofreader.doProofreading("document", paragraph, Locale("en", "US", ""), 0, len(paragraph), ())
print(json.dumps([[it.nErrorStart, it.nErrorLength, list(it.aSuggestions)] for it in result.aErrors]), flush=True)
with suppress(DisposedException):  # The editor may be gone before it has answered.
    create("com.sun.star.frame.Desktop", office).terminate()
os._exit(0)  # A normal exit may crash while it releases objects of the editor that has gone.
