#include "widgets/notebook/insight/CellInsight.h"

#include <QHash>

#include <algorithm>

namespace td {

CellInsight& insightOf(LiveCell& cell) {
    if (!cell.insight) {
        cell.insight = std::make_shared<CellInsight>();
    }
    return *cell.insight;
}

QStringList linesOf(const LiveCell& cell) {
    return QString::fromStdString(cell.data.source).replace("\r\n", "\n").replace('\r', '\n').split('\n');
}

LineMap::LineMap(const QStringList& from, const QStringList& to) {
    const auto start = static_cast<int>(std::ranges::mismatch(from, to).in1 - from.begin());
    auto fromEnd = static_cast<int>(from.size());
    auto toEnd = static_cast<int>(to.size());
    while (fromEnd > start && toEnd > start && from[fromEnd - 1] == to[toEnd - 1]) {
        --fromEnd;
        --toEnd;
    }
    // Between the ends that are the same, a line is followed only if no other reads like it.
    QHash<QString, int> placeInTo;
    QHash<QString, int> countInFrom;
    for (int index = start; index < toEnd; ++index) {
        placeInTo.insert(to[index], placeInTo.contains(to[index]) ? 0 : index + 1);
    }
    for (int index = start; index < fromEnd; ++index) {
        ++countInFrom[from[index]];
    }
    for (int index = 0; index < from.size(); ++index) {
        if (index < start || index >= fromEnd) {
            places_.push_back(index + 1 + (index < start ? 0 : toEnd - fromEnd));
        } else if (const int place = placeInTo.value(from[index]); place > 0 && countInFrom[from[index]] == 1) {
            places_.push_back(place);
        } else {
            const int next = places_.empty() ? 1 : std::abs(places_.back()) + 1;
            places_.push_back(-std::min(next, std::max(toEnd, 1)));
        }
    }
}

int LineMap::unchanged(int line) const {
    return line >= 1 && line <= std::ssize(places_) ? std::max(places_[static_cast<std::size_t>(line - 1)], 0) : 0;
}

int LineMap::nearest(int line) const {
    return line >= 1 && line <= std::ssize(places_) ? std::abs(places_[static_cast<std::size_t>(line - 1)]) : 0;
}

} // namespace td
