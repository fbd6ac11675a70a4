#pragma once

class QPainter;
class QPen;
class QPolygonF;

namespace td::plots {

// Paints a long solid line that never turns back, in time proportional to the pixels that it covers. Returns false,
// and paints nothing, if the line, the pen or the painter is of another kind.
bool paintAsRibbon(QPainter& painter, const QPen& pen, const QPolygonF& stroke);

} // namespace td::plots
