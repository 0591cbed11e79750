from foxgeese._picture import PARTS_FILE
from tools.browser import system_chromium
from tools.picture import board_page, trace

with board_page(system_chromium()) as page:
    PARTS_FILE.write_text(trace(page), encoding="utf-8", newline="\n")
