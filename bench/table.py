"""The benchmark's results, as a Markdown table."""

from dataclasses import dataclass
from statistics import median


@dataclass(frozen=True)
class Row:
    """One quantity, of which less is better, measured several times on each side."""

    title: str
    unit: str
    baseline: list[float]
    ours: list[float]
    goal: float | None = None  # for the ratio

    def __str__(self) -> str:
        ratio = median(self.baseline) / median(self.ours)
        verdict = f"{self.goal:g}{', not met' * (ratio < self.goal)}" if self.goal else ""
        sides = (summary(values, self.unit) for values in (self.baseline, self.ours))
        return line(self.title, *sides, f"{ratio:.2f}", verdict)


def summary(values: list[float], unit: str = "ms") -> str:
    if unit == "MB":
        return f"{median(values):.2f} MB"
    return f"{median(values):.0f} {unit} ({min(values):.0f} to {max(values):.0f})"


def header(*columns: str) -> str:
    return f"\n{line('', *columns)}\n|{'---|' * (len(columns) + 1)}"


def line(*cells: str) -> str:
    return "|" + "".join(f" {cell} |" if cell else " |" for cell in cells)


RATIOS = header("Baseline", "textcond", "Ratio", "Goal")
