#include "app/window/help/Manual.h"

#include "app/window/help/ManualPages.h"
#include "widgets/controls/Background.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Wording.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QDesktopServices>
#include <QLineEdit>
#include <QListWidget>
#include <QPointer>
#include <QScreen>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>

namespace td {

Manual::Manual(const QString& language, QWidget* parent)
    : QDialog(parent), isInChinese_(language == "zh_CN"), contents_(new QListWidget), text_(new QTextBrowser),
      back_(plainButton(tr("‹ Back"), "manualBack")), sought_(new QLineEdit) {
    setObjectName("manual");
    setWindowTitle(tr("TensorDesk manual"));
    resize(QSize(940, 640).boundedTo(screen()->availableSize() * 0.9));
    contents_->setObjectName("manualPages");
    contents_->setAccessibleName(tr("Pages of the manual"));
    contents_->setFixedWidth(200);
    contents_->setSpacing(2);
    contents_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setRole(contents_, "bare");
    for (const ManualPage& page : manualPages(isInChinese_)) {
        (new QListWidgetItem(page.title, contents_))->setData(Qt::UserRole, page.file);
    }
    text_->setObjectName("manualText");
    text_->setAccessibleName(tr("Text of the page"));
    text_->setOpenLinks(false);
    setRole(text_, "bare");

    auto* reading = new QVBoxLayout;
    reading->addLayout(makeTools());
    reading->addWidget(text_, 1);
    auto* row = new QHBoxLayout(this);
    row->addWidget(contents_);
    row->addLayout(reading, 1);

    connect(text_, &QTextBrowser::anchorClicked, this, &Manual::follow);
    connect(contents_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item) {
            goTo(QUrl(item->data(Qt::UserRole).toString()));
        }
    });
}

// The browser must let go of the document first.
Manual::~Manual() {
    delete text_;
}

QLayout* Manual::makeTools() {
    sought_->setObjectName("manualSearch");
    sought_->setAccessibleName(tr("Search the manual"));
    sought_->setPlaceholderText(sought_->accessibleName());
    QPushButton* close = plainButton(tr("Close"), "closeManual");
    connect(back_, &QPushButton::clicked, this, &Manual::goBack);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(sought_, &QLineEdit::returnPressed, this, &Manual::findNext);
    connect(sought_, &QLineEdit::textEdited, this, [this] {
        QTextCursor cursor = text_->textCursor();
        cursor.setPosition(cursor.selectionStart());
        // While a word is being typed, the page stays if it has the word anywhere.
        if (text_->document()->find(sought_->text(), cursor).isNull() &&
            !text_->document()->find(sought_->text()).isNull()) {
            cursor.setPosition(0);
        }
        text_->setTextCursor(cursor);
        findNext();
    });
    new QShortcut(Qt::ALT | Qt::Key_Left, this, this, &Manual::goBack);
    new QShortcut(Qt::CTRL | Qt::Key_F, this, this, [this] { sought_->setFocus(Qt::ShortcutFocusReason); });
    auto* tools = new QHBoxLayout;
    tools->addWidget(back_);
    tools->addWidget(sought_, 1);
    tools->addWidget(close);
    return tools;
}

void Manual::presentFor(const QString& place) {
    show();
    activateWindow();
    text_->setFocus();
    goTo(manualAddressFor(place, isInChinese_));
}

void Manual::follow(const QUrl& link) {
    if (link.scheme() == "https") {
        QDesktopServices::openUrl(link);
        return;
    }
    QUrl address = link;
    address.setPath(link.path().isEmpty() ? shownPage_ : link.path());
    // A Chinese page already links to the Chinese ones, and to an English one only on purpose.
    const bool leavesAnEnglishPage = !link.path().isEmpty() && !shownPage_.endsWith(".zh_CN.md");
    goTo(isInChinese_ && leavesAnEnglishPage ? inChineseManual(address) : address);
}

void Manual::goTo(const QUrl& address) {
    if (trail_.isEmpty() || trail_.back() != address) {
        trail_ << address;
    }
    display();
}

void Manual::goBack() {
    if (trail_.size() > 1) {
        trail_.removeLast();
        display();
    }
}

void Manual::display() {
    const QString page = trail_.back().path();
    back_->setEnabled(trail_.size() > 1);
    for (int row = 0; row < contents_->count(); ++row) {
        if (contents_->item(row)->data(Qt::UserRole) == page) {
            const QSignalBlocker quiet(contents_);
            contents_->setCurrentRow(row);
        }
    }
    if (page == shownPage_) {
        const QTextBlock heading = headingOf(*document_, trail_.back().fragment(QUrl::FullyDecoded));
        const qreal top = document_->documentLayout()->blockBoundingRect(heading).top();
        text_->setTextCursor(QTextCursor(heading));
        text_->verticalScrollBar()->setValue(heading.position() == 0 ? 0 : qRound(top));
        return;
    }
    const auto read = std::make_shared<std::shared_ptr<QTextDocument>>();
    Background::shared().run([read, page, look = currentManualLook()] { *read = readManualPage(page, look); },
                             [manual = QPointer(this), read, page](const std::optional<Error>& failure) {
                                 if (failure) {
                                     *read = std::make_shared<QTextDocument>(wordedBriefly(*failure));
                                 }
                                 if (manual && manual->trail_.back().path() == page && manual->shownPage_ != page) {
                                     manual->adopt(page, std::move(*read));
                                 }
                             });
}

void Manual::adopt(const QString& page, std::shared_ptr<QTextDocument> document) {
    text_->setDocument(document.get());
    document_ = std::move(document);
    shownPage_ = page;
    display();
    if (std::exchange(pageToSearch_, {}) == page) {
        text_->find(sought_->text());
    }
}

void Manual::findNext() {
    const bool isFound = sought_->text().isEmpty() || text_->find(sought_->text());
    const QString page = isFound ? QString() : nextManualPageWith(sought_->text(), shownPage_, isInChinese_);
    markInvalid(sought_, !isFound && page.isEmpty());
    if (page.isEmpty()) { // as shownPage_ also is, until the first page has been read
        return;
    }
    if (page == shownPage_) {
        goTo(QUrl(page));
        text_->find(sought_->text());
    } else {
        pageToSearch_ = page;
        goTo(QUrl(page));
    }
}

} // namespace td
