#include "widgets/model/StepList.h"

#include "widgets/controls/Controls.h"
#include "widgets/controls/Wording.h"
#include "widgets/export/ViewExport.h"
#include "widgets/model/PlaneSheets.h"
#include "widgets/theme/Theme.h"
#include "widgets/train/digits/DigitPainting.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace td {
namespace {

constexpr int stepRowHeight = 50;
constexpr int stepThumbnailSide = 38;
constexpr int stepLaneWidth = 6;
constexpr int mostStepLanes = 5;

QString shapesOfStep(const models::Step& step) {
    constexpr std::size_t mostShapes = 3;
    QStringList shapes;
    for (const std::vector<std::int64_t>& shape : step.shapes) {
        shapes << (shapes.size() < static_cast<qsizetype>(mostShapes) ? wordedShape(shape) : "…");
    }
    const QString all = shapes.mid(0, mostShapes + 1).join(", ");
    return !step.hasFailed ? all : all.isEmpty() ? StepList::tr("failed") : StepList::tr("failed on %1").arg(all);
}

QString kindOfStep(const models::Step& step) {
    const QString kind = QString::fromStdString(step.kind).simplified();
    return step.isReused ? StepList::tr("%1, again").arg(kind) : kind;
}

} // namespace

class StepList::Rows : public QAbstractItemDelegate {
public:
    explicit Rows(StepList* list) : QAbstractItemDelegate(list), list_(*list) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {100, stepRowHeight}; }
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        list_.paintRow(*painter, option.rect, index.row(), index.row() == list_.currentRow());
    }

private:
    StepList& list_;
};

StepList::StepList() {
    setObjectName("modelSteps");
    setAccessibleName(tr("Steps of the model"));
    setRole(this, "bare");
    setItemDelegate(new Rows(this));
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    offerExportMenu(this, [this] { return exportable(); });
}

void StepList::setSteps(std::vector<models::Step> steps) {
    const QSignalBlocker quiet(this);
    while (count() > std::ssize(steps)) {
        delete takeItem(count() - 1);
    }
    steps_ = std::move(steps);
    thumbnails_.clear();
    for (int row = 0; row < std::ssize(steps_); ++row) {
        const models::Step& step = steps_[row];
        thumbnails_.push_back(smallPictureOf(step.thumbnail, step.isInput));
        QStringList words{(QString::fromStdString(step.name) + ' ' + kindOfStep(step)).simplified(),
                          shapesOfStep(step)};
        if (step.parameters > 0) {
            words << tr("%1 parameters").arg(wordedCount(step.parameters));
        }
        QStringList inputs;
        for (const int input : step.inputs) {
            inputs << QString::fromStdString(steps_[input].name);
        }
        if (!inputs.isEmpty()) {
            words << tr("from %1").arg(inputs.mid(0, 8).join(", "));
        }
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        entry->setText(words.join("; "));
        entry->setToolTip("<qt>" + entry->text().toHtmlEscaped());
    }
    findJumps();
    viewport()->update();
}

// Short jumps take the inner lanes, and those from one step share theirs.
void StepList::findJumps() {
    jumps_.clear();
    for (int to = 0; to < std::ssize(steps_); ++to) {
        for (const int from : steps_[to].inputs) {
            if (from != to - 1) {
                jumps_.push_back({from, to, 0});
            }
        }
    }
    std::ranges::stable_sort(jumps_, {}, [](const Jump& jump) { return jump.to - jump.from; });
    lanes_ = 0;
    for (auto jump = jumps_.begin(); jump != jumps_.end(); ++jump) {
        const auto isInTheWay = [&](const Jump& other) {
            return other.lane == jump->lane && other.from != jump->from && other.from < jump->to &&
                   jump->from < other.to;
        };
        while (jump->lane < mostStepLanes - 1 && std::any_of(jumps_.begin(), jump, isInTheWay)) {
            ++jump->lane;
        }
        lanes_ = std::max(lanes_, jump->lane + 1);
    }
}

void StepList::paintJoins(QPainter& painter, const QRect& place, const QRect& thumbnail, int row) const {
    const auto followsOn = [this](int to) {
        return to < std::ssize(steps_) && std::ranges::count(steps_[to].inputs, to - 1) > 0;
    };
    const QPointF middle = QRectF(thumbnail).center();
    const double top = place.top();
    const double bottom = top + place.height();
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme::colours().faint, 1.5, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(
        QLineF(middle.x(), followsOn(row) ? top : middle.y(), middle.x(), followsOn(row + 1) ? bottom : middle.y()));
    for (const Jump& jump : jumps_) {
        if (row < jump.from || row > jump.to) {
            continue;
        }
        const bool isLit = jump.from == currentRow() || jump.to == currentRow();
        painter.setPen(QPen(isLit ? theme::colours().accent : theme::colours().muted, 1.3, Qt::SolidLine, Qt::FlatCap));
        const double x = thumbnail.left() - 3 - (jump.lane + 1) * stepLaneWidth;
        QPainterPath path({x, row == jump.from ? bottom : top});
        if (row == jump.from || row == jump.to) {
            const double way = row == jump.from ? 1 : -1;
            const double y = middle.y() + 5 * way;
            path.lineTo(x, y + 5 * way);
            path.quadTo(x, y, x + 5, y);
            path.lineTo(thumbnail.left(), y);
            if (row == jump.to) {
                path.addPolygon(QPolygonF(
                    {{thumbnail.left() - 4.0, y - 3}, {thumbnail.left() - 0.5, y}, {thumbnail.left() - 4.0, y + 3}}));
            }
        } else {
            path.lineTo(x, bottom);
        }
        painter.drawPath(path);
    }
}

void StepList::paintRow(QPainter& painter, const QRect& place, int row, bool isCurrent) const {
    const models::Step& step = steps_[row];
    const theme::Colours& colours = theme::colours();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (isCurrent || step.hasFailed) {
        painter.setPen(isCurrent && hasFocus() ? QPen(colours.accent) : QPen(Qt::NoPen));
        painter.setBrush(step.hasFailed ? theme::blend(colours.card, colours.error, 0.12) : colours.tint);
        painter.drawRoundedRect(QRectF(place).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    }
    const QRect thumbnail(place.left() + 6 + lanes_ * stepLaneWidth,
                          place.top() + (stepRowHeight - stepThumbnailSide) / 2, stepThumbnailSide, stepThumbnailSide);
    paintJoins(painter, place, thumbnail, row);
    paintFitted(painter, thumbnail, thumbnails_[row]);
    if (step.hasFailed) {
        painter.setPen(QPen(colours.error, 2));
        painter.setBrush(colours.card);
        painter.drawEllipse(thumbnail.adjusted(6, 6, -6, -6));
        painter.drawText(thumbnail, Qt::AlignCenter, "!");
    }

    // Each takes what it needs of the line, from the left or from the right.
    const auto write = [&](QRect& line, const QString& words, const QFont& font, const QColor& colour, bool atRight) {
        painter.setFont(font);
        painter.setPen(colour);
        const QString shown = painter.fontMetrics().elidedText(words, Qt::ElideRight, line.width());
        painter.drawText(line, Qt::AlignVCenter | (atRight ? Qt::AlignRight : Qt::AlignLeft), shown);
        const int taken = shown.isEmpty() ? 0 : painter.fontMetrics().horizontalAdvance(shown) + 6;
        line.adjust(atRight ? 0 : taken, 0, atRight ? -taken : 0, 0);
    };
    QRect upper(thumbnail.right() + 9, thumbnail.top(), place.right() - thumbnail.right() - 14, stepThumbnailSide / 2);
    QRect lower = upper.translated(0, upper.height());
    const QColor& ink = step.hasFailed ? colours.error : colours.text;
    const QString parameters = step.parameters > 0 ? wordedCount(step.parameters) : QString();
    const QString shapes = shapesOfStep(step);
    const bool fitsBelow = QFontMetrics(smallFont(font())).horizontalAdvance(shapes + parameters) + 6 < lower.width();
    write(fitsBelow ? lower : upper, parameters, smallFont(font()), colours.muted, true);
    write(upper, QString::fromStdString(step.name).simplified(), theme::codeFont(), ink, false);
    write(upper, kindOfStep(step), smallFont(font()), colours.muted, false);
    write(lower, shapes, smallFont(font()), ink, false);
    painter.restore();
}

Exportable StepList::exportable() {
    return drawingExport(accessibleName(), "model-steps", this, [this] {
        constexpr int width = 380;
        return Drawing{{width, std::max(1, count()) * stepRowHeight}, [this](QPainter& painter) {
                           for (int row = 0; row < count(); ++row) {
                               paintRow(painter, {0, row * stepRowHeight, width, stepRowHeight}, row, false);
                           }
                       }};
    });
}

} // namespace td
