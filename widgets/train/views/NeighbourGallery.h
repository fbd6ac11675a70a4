#pragma once

#include "engine/workspace/training/RunQueries.h"

#include <QAbstractListModel>
#include <QListView>

#include <deque>

namespace td {

// A tested digit, and the known one that lies nearest to it.
struct NeighbourMatch {
    std::int64_t tested = 0; // the rows of the two images
    std::int64_t nearest = 0;
    int predicted = 0;
    int actual = 0;
    DigitPixels testedPixels{};
    DigitPixels nearestPixels{};

    bool isMistake() const { return predicted != actual; }
};

// All matches, or only the mistakes.
class NeighbourMatches : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    void clear();
    void append(const std::vector<NeighbourMatch>& matches);
    void setMistakesOnly(bool mistakesOnly);

    bool empty() const { return all_.empty(); }
    const NeighbourMatch& at(int row) const { return all_[shown_[static_cast<std::size_t>(row)]]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<std::size_t> shownFrom(std::size_t first) const;

    std::deque<NeighbourMatch> all_;
    std::vector<std::size_t> shown_;
    bool mistakesOnly_ = false;
};

// Paints only the pairs in view, and follows the newest while it is scrolled to the end.
class NeighbourGallery : public QListView {
    Q_OBJECT

public:
    NeighbourGallery();

    NeighbourMatches& matches() const { return *matches_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    NeighbourMatches* matches_;
    int scrollEnd_ = 0;
};

} // namespace td
