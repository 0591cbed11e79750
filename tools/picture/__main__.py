from foxgeese._picture import PARTS_FILE
from tools.picture import board_page, trace

with board_page() as page:
    PARTS_FILE.write_text(trace(page), encoding="utf-8", newline="\n")
