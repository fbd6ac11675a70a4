#include "widgets/memory/MemoryView.h"

#include "engine/base/NumberLists.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Wording.h"
#include "widgets/export/ViewExport.h"
#include "widgets/memory/BitsPicture.h"
#include "widgets/memory/StorageStrip.h"
#include "widgets/theme/Lettering.h"
#include "widgets/theme/Theme.h"

#include <QLineEdit>
#include <QRegularExpression>
#include <QScrollBar>

namespace td {
namespace {

// As Python writes a tuple, each number times `scale`.
QString asPythonTuple(inspect::Indices numbers, std::int64_t scale = 1) {
    for (std::int64_t& number : numbers) {
        number *= scale;
    }
    return QString::fromStdString(pythonTuple(numbers));
}

QString whoShares(const inspect::MemoryMap& map) {
    constexpr std::size_t mostNamed = 12;
    QStringList names;
    for (std::size_t index = 0; index < std::min(map.sharers.size(), mostNamed); ++index) {
        names << QString::fromStdString(map.sharers[index].name);
    }
    if (map.sharers.size() > mostNamed) {
        names << MemoryView::tr("%1 more").arg(map.sharers.size() - mostNamed);
    }
    return names.isEmpty() ? MemoryView::tr("No other variable shares it.")
                           : MemoryView::tr("Shared with %1.").arg(names.join(", "));
}

} // namespace

MemoryView::MemoryView(WorkspaceLink& link)
    : TensorView(link), content_(new QWidget), layoutLine_(paragraphLabel("memoryLayout")),
      sharingLine_(paragraphLabel("memorySharing", "note")), strip_(new StorageStrip),
      scrollBar_(new QScrollBar(Qt::Horizontal)), indexField_(new QLineEdit), formula_(paragraphLabel("memoryFormula")),
      bits_(new BitsPicture) {
    scrollBar_->setObjectName("storageScroll");
    scrollBar_->hide();
    scrollBar_->setAccessibleName(tr("Position in the storage"));
    auto* column = flushLayout<QVBoxLayout>(content_, 5);
    for (QWidget* part : std::initializer_list<QWidget*>{layoutLine_, sharingLine_, strip_, scrollBar_}) {
        column->addWidget(part);
    }
    column->addLayout(makeElementRow());
    column->addWidget(bits_);
    column->addStretch();
    flushLayout<QVBoxLayout>(this, 0)->addWidget(scrolling(content_));
    offerExportMenu(content_, [this] { return exportables().front(); });

    connect(strip_, &StorageStrip::positionChosen, this, &MemoryView::selectPosition);
    connect(strip_, &StorageStrip::elementStepped, this, &MemoryView::stepElement);
    connect(strip_, &StorageStrip::capacityChanged, this, &MemoryView::refresh);
    connect(strip_, &StorageStrip::scrolled, this, [this](int cells) { scrollTo(first_ + cells); });
    connect(scrollBar_, &QScrollBar::valueChanged, this, [this](int value) { scrollTo(value * cellsPerScrollStep()); });
    // Other variables may have begun or ceased to share the storage.
    connect(&link, &WorkspaceLink::variablesChanged, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
}

QLayout* MemoryView::makeElementRow() {
    indexField_->setObjectName("memoryIndex");
    indexField_->setAccessibleName(tr("Indices of the selected element"));
    indexField_->setFont(theme::codeFont());
    indexField_->setFixedWidth(110);
    connect(indexField_, &QLineEdit::textEdited, this, &MemoryView::selectTypedElement);
    formula_->setFont(theme::codeFont());
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(captionLabel(tr("Element")));
    row->addWidget(indexField_);
    for (const int direction : {-1, 1}) {
        QPushButton* button =
            direction < 0 ? quietButton(tr("Previous"), "previousElement") : quietButton(tr("Next"), "nextElement");
        connect(button, &QPushButton::clicked, this, [this, direction] { stepElement(direction); });
        row->addWidget(button);
    }
    row->addWidget(formula_, 1);
    return row;
}

void MemoryView::forget() {
    content_->hide();
}

void MemoryView::display(const VariableSummary& variable, const inspect::Plane& /*plane*/) {
    if (variable.name != variable_.name) {
        selected_.reset();
    }
    variable_ = variable;
    refresh();
}

std::vector<Exportable> MemoryView::exportables() {
    return {viewExport(tr("Memory"), "memory", content_)};
}

void MemoryView::refresh() {
    if (variable_.name.empty()) {
        return;
    }
    // A variable that has gone is the page's to report, so a failure is passed over.
    link().ask(
        this, "view",
        [name = variable_.name, first = first_, count = strip_->capacity(), selected = selected_](
            const Workspace& workspace) { return inspect::readMemory(workspace, name, first, count, selected); },
        [this](const inspect::MemoryMap& map) { present(map); });
}

void MemoryView::present(const inspect::MemoryMap& map) {
    content_->show();
    const bool isAnother = !selected_ || map.own != map_.own;
    map_ = map;
    first_ = map.cells.empty() ? 0 : map.cells.front().position;
    if (isAnother && map.selected) {
        first_ = map.own.offset < strip_->capacity() ? 0 : map.own.offset;
        return map.own.count() > 0 ? selectElement(inspect::Indices(map.own.shape.size())) : selectPosition(0);
    }
    const QSignalBlocker quiet(scrollBar_);
    const std::int64_t hidden = map.storageCells - std::ssize(map.cells);
    scrollBar_->setRange(0, static_cast<int>((hidden + cellsPerScrollStep() - 1) / cellsPerScrollStep()));
    scrollBar_->setPageStep(strip_->capacity());
    scrollBar_->setValue(static_cast<int>(first_ / cellsPerScrollStep()));
    scrollBar_->setVisible(hidden > 0);
    describeLayout();
    describeSelection();
    strip_->setMap(map);
}

void MemoryView::describeLayout() {
    const inspect::Placement& own = map_.own;
    const auto cellBytes = static_cast<std::int64_t>(sizeOf(map_.dtype));
    const QString strides =
        variable_.kind == VariableKind::NumPyArray
            ? tr("%1, in bytes %2").arg(asPythonTuple(own.strides), asPythonTuple(own.strides, cellBytes))
            : asPythonTuple(own.strides);
    layoutLine_->setText(tr("Shape %1 · strides %2 · offset %3 · %4")
                             .arg(asPythonTuple(own.shape), strides, QString::number(own.offset),
                                  map_.isContiguous ? tr("contiguous") : tr("not contiguous")));
    QStringList sentences{
        tr("The storage holds %1 × %2 (%3 bytes).")
            .arg(wordedCount(map_.storageCells), nameOf(map_.dtype), wordedCount(map_.storageCells * cellBytes)),
        whoShares(map_)};
    if (variable_.kind == VariableKind::TensorFlowTensor) {
        sentences << tr("TensorFlow keeps its layout hidden; this is TensorDesk's.");
    }
    sharingLine_->setText(sentences.join(' '));
}

void MemoryView::describeSelection() {
    bits_->setBits(map_.selected ? inspect::bitsOf(*map_.selected, map_.dtype) : std::vector<inspect::NumberBits>());
    const QString name = QString::fromStdString(map_.own.name);
    if (!map_.selected) {
        formula_->setText(tr("It has no cells."));
    } else if (!element_) {
        formula_->setText(tr("Position %1 is not part of %2.").arg(QString::number(map_.selected->position), name));
    } else {
        QStringList terms{QString::number(map_.own.offset)};
        for (std::size_t axis = 0; axis < element_->size(); ++axis) {
            terms << QString("%1×%2").arg((*element_)[axis]).arg(map_.own.strides[axis]);
        }
        const QString position = QString::number(map_.selected->position);
        const QString sentence =
            map_.selected->isUnwritten ? tr("%1 lies at %2, and was never written") : tr("%1 lies at %2");
        formula_->setText(element_->empty()
                              ? sentence.arg(name, position)
                              : sentence.arg(name + subscriptOf(*element_), terms.join(" + ") + " = " + position));
    }
    strip_->setAccessibleDescription(formula_->text());
    if (!indexField_->hasFocus()) {
        indexField_->setText(element_ && map_.selected ? QString::fromStdString(commaSeparated(*element_)) : QString());
        markInvalid(indexField_, false);
    }
}

void MemoryView::selectPosition(std::int64_t position) {
    element_ = map_.own.indicesAt(position);
    selected_ = position;
    scrollTo(std::clamp(first_, position - strip_->capacity() + 1, position));
}

// In a broadcast tensor many elements lie at one position, so the chosen one is kept.
void MemoryView::selectElement(const inspect::Indices& indices) {
    selectPosition(map_.own.positionOf(indices));
    element_ = indices;
}

void MemoryView::selectTypedElement() {
    static const QRegularExpression separators(R"([\s,，\[\]]+)");
    const QStringList typed = indexField_->text().split(separators, Qt::SkipEmptyParts);
    const inspect::Indices& shape = map_.own.shape;
    bool fits = typed.size() == std::ssize(shape) && map_.selected;
    inspect::Indices indices;
    for (std::size_t axis = 0; fits && axis < shape.size(); ++axis) {
        const std::int64_t index = typed[static_cast<qsizetype>(axis)].toLongLong(&fits);
        fits = fits && index >= -shape[axis] && index < shape[axis];
        indices.push_back(index < 0 ? index + shape[axis] : index);
    }
    markInvalid(indexField_, !fits);
    if (fits) {
        selectElement(indices);
    }
}

void MemoryView::stepElement(int direction) {
    if (!map_.selected || map_.own.count() == 0) {
        return;
    }
    const inspect::Indices& shape = map_.own.shape;
    inspect::Indices indices = element_.value_or(inspect::Indices(shape.size()));
    for (std::size_t axis = element_ ? shape.size() : 0; axis-- > 0;) {
        const std::int64_t moved = indices[axis] + direction;
        indices[axis] = (moved + shape[axis]) % shape[axis];
        if (indices[axis] == moved) {
            break;
        }
    }
    selectElement(indices);
}

void MemoryView::scrollTo(std::int64_t first) {
    first_ = first;
    refresh();
}

} // namespace td
