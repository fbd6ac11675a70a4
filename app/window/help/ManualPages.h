#pragma once

#include "widgets/theme/Theme.h"

#include <QUrl>

#include <memory>
#include <vector>

class QTextBlock;
class QTextDocument;

// Which pages the manual has, and how one becomes styled text.
namespace td {

struct ManualPage {
    QString file; // "guide.md"
    QString title;
};

QString manualFolder();
// In the order of reading.
std::vector<ManualPage> manualPages(bool isInChinese);
// The same page and heading in Chinese, or `address` itself if the page has no translation.
QUrl inChineseManual(const QUrl& address);
// The page, and perhaps its heading, that explains a place of the window.
QUrl manualAddressFor(const QString& place, bool isInChinese);

// The first page after `file`, going round, whose words include `sought`. It may be `file` itself; empty if none does.
QString nextManualPageWith(const QString& sought, const QString& file, bool isInChinese);

struct ManualLook {
    theme::Colours colours;
    QFont font;
    QFont codeFont;
    qreal pixelRatio = 1;
};
ManualLook currentManualLook();

// For any thread; the result belongs to the application's. A page that cannot be read says so.
std::shared_ptr<QTextDocument> readManualPage(const QString& file, const ManualLook& look);

// `anchor` is spelled as in a link: "linear-regression". The first block if no heading matches.
QTextBlock headingOf(const QTextDocument& document, const QString& anchor);

} // namespace td
