"""One building, on the map or as a card. Each state differs in lightness and in symbol, not in hue alone."""

from collections.abc import Iterator
from dataclasses import replace

from wyrdfire.game.pieces import Fire
from wyrdfire.render.picture import symbols
from wyrdfire.render.picture.canvas import (
    BLUE,
    CHARCOAL,
    GREY,
    INK,
    LARGE,
    MEDIUM,
    OLIVE,
    ORANGE,
    SHADES,
    RED,
    SMALL,
    STONE,
    WHITE,
    Box,
    Canvas,
    Colour,
    Point,
    blend,
    clipped,
    drawable,
    text_width,
    wrapped,
)
from wyrdfire.render.picture.key import Item
from wyrdfire.render.plan import Plan, Plot

ZONE_RIM = 9

_ICON = 40
_TOKEN = 28
_NAME_LINE = 29


def walls(canvas: Canvas, plot: Plot, box: Box) -> None:
    canvas.box(box, _fill(plot))
    if plot.fire is Fire.BURNT_OUT:
        canvas.hatch(box, GREY)
    edge, weight = (RED, 7) if plot.fire is Fire.BURNING else (INK, 3)
    if plot.is_road:
        canvas.dashed_box(box, edge, weight + 1, dash=5)
    else:
        canvas.box(box, None, edge, min(weight, round(min(box.width, box.height) / 2)))


def zone(canvas: Canvas, box: Box) -> None:
    canvas.dashed_box(box.grown(ZONE_RIM), BLUE, 5, dash=14)


def _fill(plot: Plot) -> Colour:
    if plot.fire is Fire.BURNT_OUT:
        return CHARCOAL
    if plot.chance:
        return blend(WHITE, ORANGE, round(SHADES * plot.chance.share**0.7) / SHADES)
    return ORANGE if plot.fire is Fire.BURNING else OLIVE if plot.oiled else WHITE if plot.is_road else STONE


def _ink(plot: Plot) -> Colour:
    return WHITE if plot.fire is Fire.BURNT_OUT else INK


def _state_symbol(plot: Plot) -> symbols.Symbol | None:
    return symbols.FLAME if plot.fire is Fire.BURNING else symbols.DROP if plot.oiled else None


def label(canvas: Canvas, plot: Plot, box: Box) -> None:
    """On the map: the number always, and under it the chance, or else the name if there is room."""
    x, y = box.centre
    room = box.height - (_TOKEN / 2 if plot.occupants else 0)
    y -= (box.height - room) / 2
    if plot.chance:
        _number(canvas, plot, box, (x, y - 19), SMALL)
        _backed_text(canvas, plot, box, (x, y + 19), plot.chance.words, MEDIUM)
    else:
        lines = wrapped(drawable(plot.name), SMALL, box.width - 10, int((room - LARGE - 8) // _NAME_LINE))
        y -= len(lines) * _NAME_LINE / 2
        _number(canvas, plot, box, (x, y), LARGE if min(box.width, box.height) > 1.5 * LARGE else MEDIUM)
        for row, line in enumerate(lines):
            canvas.text((x, y + 36 + row * _NAME_LINE), line, SMALL, _ink(plot))
    if plot.is_objective:
        symbols.draw(canvas, symbols.STAR, (box.right - 4, box.top + 4), _ICON)
    tokens(canvas, plot, (x, box.bottom), box.width)


def _number(canvas: Canvas, plot: Plot, box: Box, centre: Point, size: int) -> None:
    (x, y), number = centre, str(plot.number)
    if symbol := _state_symbol(plot):
        icon = min(_ICON, size + 2)
        symbols.draw(canvas, symbol, (x - text_width(number, size) / 2 - 2, y), icon)
        x += icon / 2
    _backed_text(canvas, plot, box, (x, y), number, size)


def _backed_text(canvas: Canvas, plot: Plot, box: Box, centre: Point, text: str, size: int) -> None:
    """Text that is too big for its building gets more of the building's colour to stand on."""
    extent = Box.around(centre, text_width(text, size) + 6, size)
    if not box.grown(-3).holds(extent):
        canvas.pill(extent, _fill(plot))
    canvas.text(centre, text, size, _ink(plot), is_bold=True)


def card(canvas: Canvas, plot: Plot, box: Box) -> None:
    """In the diagram: the number and the name, over a row of all else that is known."""
    if plot.in_zone:
        zone(canvas, box)
    walls(canvas, plot, box)
    ink, number = _ink(plot), str(plot.number)
    upper, lower = box.top + 0.3 * box.height, box.top + 0.73 * box.height
    x = box.left + 16
    canvas.text_from((x, upper), number, LARGE, ink, is_bold=True)
    indent = x + text_width(number, LARGE) + 14
    name = clipped(drawable(plot.name), MEDIUM, box.right - indent - 12)
    canvas.text_from((indent, upper + 3), name, MEDIUM, ink)
    for symbol in filter(None, (_state_symbol(plot), symbols.STAR if plot.is_objective else None)):
        symbols.draw(canvas, symbol, (x + 17, lower), MEDIUM)
        x += 44
    if words := plot.chance.words if plot.chance else f"from {plot.caught_from}" if plot.caught_from else "":
        canvas.text_from((x, lower), words, MEDIUM, ink, is_bold=bool(plot.chance))
        x += text_width(words, MEDIUM) + 8
    tokens(canvas, plot, ((x + box.right - 12) / 2, lower), box.right - 12 - x)


def tokens(canvas: Canvas, plot: Plot, centre: Point, room: float) -> None:
    """One for each model if they fit, and otherwise one for each side, with a count."""
    groups = plot.occupants
    if sum(count for _, count in groups) * (_TOKEN + 4) <= room + _TOKEN / 2:
        groups = tuple((glyph, 1) for glyph, count in groups for _ in range(count))
    widths = [_TOKEN + 4 + (text_width(str(count), SMALL) + 8) * (count > 1) for _, count in groups]
    x, y = centre[0] - sum(widths) / 2, centre[1]
    for (glyph, count), width in zip(groups, widths, strict=True):
        if count > 1:
            canvas.pill(Box(x, y - _TOKEN / 2 - 2, x + width - 2, y + _TOKEN / 2 + 2), WHITE)
            canvas.text_from((x + _TOKEN + 6, y), str(count), SMALL, is_bold=True)
        symbols.draw(canvas, symbols.TOKENS[glyph], (x + _TOKEN / 2 + 2, y), _TOKEN)
        x += width


def key_items(plan: Plan) -> Iterator[Item]:
    plots = plan.plots
    burning = "burning now" if any(plot.chance for plot in plots) else "burning"
    looks = {
        burning: [plot for plot in plots if plot.fire is Fire.BURNING],
        "burnt out": [plot for plot in plots if plot.fire is Fire.BURNT_OUT],
        "oiled": [plot for plot in plots if plot.oiled and plot.fire is Fire.INTACT],
        "road": [replace(plot, fire=Fire.INTACT, oiled=False) for plot in plots if plot.is_road],
    }
    for words, examples in looks.items():
        if examples:
            yield _sample(words, replace(examples[0], is_road=words == "road", chance=None))
    if any(plot.caught_from and plot.footprint for plot in plots):
        yield Item("last jump", _sample_arrow)
    if any(plot.is_objective for plot in plots):
        yield Item.of("objective", symbols.STAR)
    if any(plot.in_zone for plot in plots):
        yield Item("in a zone", lambda canvas, box: zone(canvas, box.grown(-ZONE_RIM - 2)))
    present = {glyph for plot in plots for glyph, _ in plot.occupants}
    for seat, (glyph, name) in enumerate(plan.sides.items(), 1):
        if glyph in present:
            words = clipped(drawable(name), MEDIUM, 300) or f"side {seat}"
            yield Item.of(words, symbols.TOKENS[glyph], _TOKEN)


def _sample(words: str, plot: Plot) -> Item:
    def draw(canvas: Canvas, box: Box) -> None:
        walls(canvas, plot, box)
        if symbol := _state_symbol(plot):
            symbols.draw(canvas, symbol, box.centre, SMALL)

    return Item(words, draw)


def _sample_arrow(canvas: Canvas, box: Box) -> None:
    symbols.arrow(canvas, (box.left, box.centre[1]), (box.right, box.centre[1]))
