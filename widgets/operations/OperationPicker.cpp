#include "widgets/operations/OperationPicker.h"

#include "widgets/controls/Controls.h"
#include "widgets/controls/Wording.h"
#include "widgets/theme/Theme.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScreen>
#include <QTreeWidget>

namespace td {
namespace {

enum PickerColumn { nameColumn, codeColumn, helpColumn };
constexpr int searchedWordsRole = Qt::UserRole;

std::vector<std::pair<ops::Family, QString>> familyHeadings() {
    return {{ops::Family::Pointwise, OperationPicker::tr("Cell by cell")},
            {ops::Family::Reduction, OperationPicker::tr("Along an axis")},
            {ops::Family::Rearrangement, OperationPicker::tr("Reshaping, picking and joining")},
            {ops::Family::Contraction, OperationPicker::tr("Products and matrices")},
            {ops::Family::Window, OperationPicker::tr("Sliding windows")},
            {ops::Family::Creation, OperationPicker::tr("Making tensors")}};
}

void describeOperation(QTreeWidgetItem& item, const forms::OperationForm& operation, Dialect dialect) {
    const forms::Spelling& spelling = operation.in(dialect);
    const bool isLacking = spelling.pattern.empty();
    QStringList words{QString::fromStdString(operation.name), worded(spelling.help), item.parent()->text(nameColumn)};
    for (const forms::Spelling& each : operation.spellings) {
        words << QString::fromStdString(each.sample());
    }
    const QString lack =
        dialect == Dialect::Torch ? OperationPicker::tr("TensorFlow only") : OperationPicker::tr("PyTorch only");
    item.setData(nameColumn, searchedWordsRole, words.join(' '));
    item.setText(nameColumn, words[0]);
    item.setText(codeColumn, isLacking ? lack : QString::fromStdString(spelling.sample()));
    item.setText(helpColumn, words[1]);
    item.setToolTip(codeColumn, item.text(codeColumn).toHtmlEscaped());
    item.setToolTip(helpColumn, "<p>" + words[1].toHtmlEscaped() + "</p>");
    item.setSizeHint(nameColumn, {0, 22});
    item.setForeground(nameColumn, isLacking ? theme::colours().muted : theme::colours().text);
    item.setForeground(codeColumn, isLacking ? theme::colours().muted : theme::colours().call);
    item.setForeground(helpColumn, theme::colours().muted);
}

// 0 if the operation is not what is searched for, and the higher the better it fits.
int fitOf(const QTreeWidgetItem& item, const QString& search) {
    const QString words = item.data(nameColumn, searchedWordsRole).toString();
    for (const QString& word : search.split(' ', Qt::SkipEmptyParts)) {
        if (!words.contains(word, Qt::CaseInsensitive)) {
            return 0;
        }
    }
    const QString code = item.text(codeColumn);
    return code.endsWith('.' + search) || code.split(' ').contains(search) ? 3
           : item.text(nameColumn).startsWith(search, Qt::CaseInsensitive) ? 2
                                                                           : 1;
}

} // namespace

OperationPicker::OperationPicker(QWidget* button)
    : QFrame(button, Qt::Popup), search_(new QLineEdit), tree_(new QTreeWidget),
      nothing_(plainLabel(tr("No operation has those words. Try fewer."), "note")) {
    setRole(this, "card");
    setAttribute(Qt::WA_NoMouseReplay);
    search_->setObjectName("operationSearch");
    search_->setAccessibleName(tr("Search the operations"));
    search_->setPlaceholderText(tr("Search by name, symbol or what it does"));
    search_->installEventFilter(this);
    tree_->setObjectName("operationList");
    tree_->setAccessibleName(tr("Operations"));
    tree_->setColumnCount(3);
    tree_->setHeaderHidden(true);
    tree_->setIndentation(14);
    tree_->setUniformRowHeights(true);
    tree_->setAllColumnsShowFocus(true);
    tree_->setColumnWidth(nameColumn, 190);
    tree_->setColumnWidth(codeColumn, 210);
    tree_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setRole(tree_, "bare");
    auto* column = new QVBoxLayout(this);
    column->addWidget(search_);
    column->addWidget(nothing_);
    column->addWidget(tree_, 1);

    connect(search_, &QLineEdit::textChanged, this, &OperationPicker::narrow);
    connect(search_, &QLineEdit::returnPressed, this, &OperationPicker::pickCurrent);
    connect(tree_, &QTreeWidget::itemClicked, this, &OperationPicker::pickCurrent);
    connect(tree_, &QTreeWidget::itemActivated, this, &OperationPicker::pickCurrent);
}

void OperationPicker::present(const std::vector<forms::OperationForm>& operations, Dialect dialect,
                              const QString& current) {
    if (std::exchange(listedIn_, dialect) != dialect) {
        list(operations, dialect);
    }
    const QRect room = parentWidget()->screen()->availableGeometry();
    QRect box(parentWidget()->mapToGlobal(QPoint(0, parentWidget()->height() + 2)),
              QSize(880, 440).boundedTo(room.size()));
    box.moveRight(std::min(box.right(), room.right()));
    box.moveBottom(std::min(box.bottom(), room.bottom()));
    setGeometry(box);
    search_->clear();
    show();
    narrow(current);
    search_->setFocus();
}

void OperationPicker::list(const std::vector<forms::OperationForm>& operations, Dialect dialect) {
    tree_->clear();
    QFont bold = font();
    bold.setBold(true);
    for (const auto& [family, heading] : familyHeadings()) {
        auto* group = new QTreeWidgetItem(tree_, {heading});
        group->setFlags(Qt::ItemIsEnabled);
        group->setFont(nameColumn, bold);
        group->setSizeHint(nameColumn, {0, 22});
        group->setFirstColumnSpanned(true);
        for (const forms::OperationForm& operation : operations) {
            if (operation.family == family) {
                describeOperation(*new QTreeWidgetItem(group), operation, dialect);
            }
        }
    }
}

void OperationPicker::narrow(const QString& wanted) {
    const QString search = search_->text().trimmed();
    QTreeWidgetItem* best = nullptr;
    int bestFit = 0;
    for (int family = 0; family < tree_->topLevelItemCount(); ++family) {
        QTreeWidgetItem* group = tree_->topLevelItem(family);
        bool isEmpty = true;
        for (int row = 0; row < group->childCount(); ++row) {
            QTreeWidgetItem* item = group->child(row);
            const bool isWanted = item->text(nameColumn).compare(wanted.trimmed(), Qt::CaseInsensitive) == 0;
            const int fit = isWanted ? std::numeric_limits<int>::max() : fitOf(*item, search);
            item->setHidden(fit == 0);
            isEmpty = isEmpty && fit == 0;
            best = fit > bestFit ? item : best;
            bestFit = std::max(fit, bestFit);
        }
        group->setHidden(isEmpty);
        group->setExpanded(true);
    }
    nothing_->setVisible(!best);
    tree_->scrollToTop();
    tree_->setCurrentItem(best);
    tree_->scrollToItem(best);
}

void OperationPicker::pickCurrent() {
    if (const QTreeWidgetItem* item = tree_->currentItem(); item && item->parent() && isVisible()) {
        hide();
        emit picked(item->text(nameColumn));
    }
}

// The list is steered without leaving the search field.
bool OperationPicker::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool steers = key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    if (steers) {
        QCoreApplication::sendEvent(tree_, event);
    }
    return steers;
}

} // namespace td
