"""Draws accuracy against thinking time."""

from pathlib import Path

import matplotlib as mpl
from matplotlib.figure import Figure

_COLOURS = ("#c8531b", "#5b6770")


def plot_accuracy(curves: dict[str, dict[int, float]], path: Path) -> None:
    figure = Figure(figsize=(6.4, 3.4), layout="constrained")
    axes = figure.subplots()
    for (name, curve), colour in zip(curves.items(), _COLOURS, strict=False):
        times, percents = list(curve), [100 * part for part in curve.values()]
        axes.semilogx(times, percents, "o-", color=colour, label=name)
        for point in zip(times, percents, strict=True):
            place = {"xytext": (0, -14), "textcoords": "offset points", "ha": "center"}
            axes.annotate(f"{point[1]:.1f}", point, color=colour, **place)
        axes.set_xticks(times, [str(time) for time in times])
    axes.set(xlabel="thinking time (ms)", ylabel="critical moves found (%)", ylim=(80, 101))
    axes.minorticks_off()
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, loc="center right")
    with mpl.rc_context({"svg.fonttype": "none", "svg.hashsalt": "foxgeese"}):
        figure.savefig(path, metadata={"Date": None})
