"""Draws accuracy against thinking time, and scores against the levels."""

from pathlib import Path

import matplotlib as mpl
from matplotlib.figure import Figure

_COLOURS = ("#c8531b", "#5b6770")
_MODEL_COLOURS = ("#e9a23b", "#6aa84f", "#1f7a6d", "#56c1b5", "#3d6fb6", "#40325c")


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
    _save(figure, path)


def plot_ladder(panels: dict[tuple[str, str], dict[str, dict[str, float]]], path: Path) -> None:
    """A panel for each (rules, side), a row for each side, and a line for each model."""
    figure = Figure(figsize=(9, 5.4), layout="constrained")
    grid = figure.subplots(2, len(panels) // 2, sharex=True, sharey=True)
    for axes, ((rules, side), curves) in zip(grid.flat, panels.items(), strict=True):
        for (name, scores), colour in zip(curves.items(), _MODEL_COLOURS, strict=True):
            axes.plot(list(scores), list(scores.values()), ".-", color=colour, label=name)
        axes.set_title(f"{rules}, as the {side}", fontsize="medium")
        axes.grid(axis="y", color="#e3e3e3")
        axes.spines[["top", "right"]].set_visible(False)
    figure.supxlabel("level")
    figure.supylabel("the model's score (%)")
    figure.legend(handles=grid.flat[0].lines, frameon=False, loc="outside upper center", ncols=6)
    _save(figure, path)


def _save(figure: Figure, path: Path) -> None:
    with mpl.rc_context({"svg.fonttype": "none", "svg.hashsalt": "foxgeese"}):
        figure.savefig(path, metadata={"Date": None})
