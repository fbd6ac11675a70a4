#pragma once

#include "engine/base/FilePath.h"

#include <QByteArray>
#include <QString>

#include <functional>

class QTextCursor;
class QTextDocument;

// Markdown as notebooks have it: tables, code, TeX between dollar signs, pictures, and plain HTML tags. Nothing remote
// is loaded, and a picture that cannot be shown leaves its description. Only the window's thread may call these.
namespace td::markdown {

// Where PNG and JPEG pictures come from, besides data: addresses.
struct Sources {
    FilePath folder;                                           // of relative paths; without one, no file is read
    std::function<QByteArray(const QString& name)> attachment; // the bytes of attachment:NAME, or none
    // A lesson's: the file at any relative address, or an empty path. Its tags stay text, and its links lead nowhere.
    std::function<FilePath(const std::string& address)> lessonPicture = {};
};

// A longer text is shown as it is written.
constexpr int longestText = 100'000;
constexpr qint64 largestPictureFile = 20'000'000;
// Later formulas and pictures of one text are not drawn.
constexpr int mostInsets = 1000;

// Text and formulas take the colour that the document is painted with, so it suits both themes and paper. Pictures and
// formulas shrink to the document's width.
void fill(QTextDocument& document, const QString& text, const Sources& sources = {});
// The same at a cursor, for a document of many parts.
void insert(QTextCursor& cursor, const QString& text, const Sources& sources = {});

// A fragment for a page's body, with its pictures and formulas inside it, and no script. It goes with styleSheet().
QString toHtml(const QString& text, const Sources& sources = {});
QString styleSheet();

} // namespace td::markdown
