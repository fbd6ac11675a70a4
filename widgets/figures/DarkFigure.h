#pragma once

#include <memory>

class QColor;

namespace td {

namespace pyplot {
struct Figure;
}

// A script chooses its colours for white paper. On a dark background, this gives a copy in which the marks that would
// vanish there are lighter; on a light one, the figure itself.
std::shared_ptr<const pyplot::Figure> legibleOn(const QColor& background, std::shared_ptr<const pyplot::Figure> figure);

} // namespace td
