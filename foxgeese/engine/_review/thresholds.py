"""The numbers and codes that a review goes by. `make generate` copies them to the page.

A drop is what a move lost beside the best one, in the units of a score.
"""

from typing import Final

MARGIN: Final = 150  # two estimates this close may fall on either side of "win" by chance
SURE: Final = 600  # an estimate of a win from here up is seldom wrong
WON: Final = 2_400  # the worth of a win in one ply
PER_PLY: Final = 40  # what each further ply takes from that
FAR_WON: Final = 1_400  # a far win is worth no less than its estimate would be: this,
FAR_PER_PLY: Final = 8  # less this for each further ply

LONGEST_LINE: Final = 12  # plies, the move under review among them
SHORT_LINE: Final = 6  # the same for a move that does not change the result
LEAD: Final = 4  # a gain counts if the other line still lacks it this many plies later
SPARE_GOOSE: Final = 150  # the drop below which a goose did not matter to a sure win

MOST_MARKS: Final = 4  # for each side
MOST_TRIED: Final = 12  # moves of each side in which a fault is looked for
NOTABLE: Final = 40  # the least drop that is worth a look
SERIOUS: Final = 70  # a drop of about a goose, in a game that is still open
APART: Final = 4  # plies within which the same fault is marked only once
PLAIN: Final = 3  # steps in a line that anyone could have seen

UNSEEN: Final = ("misses-win", "misses-draw")  # no short line shows these
SUBTLE: Final = ("frees-fox", "loses-room", "misses-squeeze", "misses-threat", *UNSEEN)
