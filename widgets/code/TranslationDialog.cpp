#include "widgets/code/TranslationDialog.h"

#include "engine/csharp/Translation.h"
#include "widgets/code/CodeView.h"
#include "widgets/controls/Controls.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QScrollBar>

#include <algorithm>

namespace td {
namespace {

// Both texts, with blank lines added so that each line of Python stands beside the C# that it came from.
std::pair<QStringList, QStringList> sideBySide(const csharp::Translation& translation) {
    const QStringList written = QString::fromStdString(translation.map.written).split('\n');
    const QStringList python = QString::fromStdString(translation.python).split('\n');
    std::vector<QStringList> madeFrom(static_cast<std::size_t>(written.size()) + 1); // the imports first
    for (std::size_t line = 0; line < translation.sourceLines.size() && std::cmp_less(line, python.size()); ++line) {
        if (const QString& code = python[static_cast<qsizetype>(line)]; !code.trimmed().isEmpty()) {
            madeFrom[std::min<std::size_t>(translation.sourceLines[line], madeFrom.size() - 1)] << code;
        }
    }
    QStringList left;
    QStringList right;
    for (std::size_t line = 0; line < madeFrom.size(); ++line) {
        if (line > 0) {
            left << written[static_cast<qsizetype>(line) - 1];
        }
        right << madeFrom[line];
        left.resize(std::max(left.size(), right.size()));
        right.resize(left.size());
    }
    return {left, right};
}

} // namespace

TranslationDialog::TranslationDialog(const csharp::Translation& translation, QWidget* parent) : QDialog(parent) {
    setObjectName("translationDialog");
    setWindowTitle(tr("C# and its Python"));
    setAttribute(Qt::WA_DeleteOnClose);
    const auto [left, right] = sideBySide(translation);
    auto* halves = new QHBoxLayout;
    const auto addSide = [&](const QString& caption, const char* name, const QStringList& lines) {
        auto* view = new CodeView;
        view->setObjectName(name);
        view->setContextMenuPolicy(Qt::NoContextMenu);             // its lines are in the order of the C#
        view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // so that both are equally high
        view->setPlainText(lines.join('\n'));
        halves->addWidget(labelledField(caption, view), 1);
        return view->verticalScrollBar();
    };
    QScrollBar* first = addSide("C#", "csharpSide", left);
    QScrollBar* second = addSide("Python", "pythonSide", right);
    connect(first, &QScrollBar::valueChanged, second, &QScrollBar::setValue);
    connect(second, &QScrollBar::valueChanged, first, &QScrollBar::setValue);

    auto* message = new MessageLabel;
    QPushButton* copy = plainButton(tr("Copy the Python"), "copyPython");
    copy->setToolTip(tr("With the helpers that it uses, so that it runs in the real framework"));
    QPushButton* close = primaryButton(tr("Close"), "closeTranslation");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(copy);
    buttons->addWidget(message, 100);
    buttons->addStretch(1);
    buttons->addWidget(close);
    auto* column = new QVBoxLayout(this);
    column->addLayout(halves, 1);
    column->addLayout(buttons);
    resize(std::min(1100, parent->window()->width() - 30), 460);
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    connect(copy, &QPushButton::clicked, this, [message, python = translation.python] {
        QGuiApplication::clipboard()->setText(QString::fromStdString(csharp::withHelpersIncluded(python)));
        message->showNote(tr("Copied."));
    });
}

} // namespace td
