#include "widgets/controls/Wording.h"

#include "engine/base/ErrorWording.h"

#include <QCoreApplication>
#include <QLocale>

namespace td {
namespace {

std::string translateEnginePattern(std::string_view pattern) {
    return QCoreApplication::translate("engine", std::string(pattern).c_str()).toStdString();
}

} // namespace

QString worded(const Text& text) {
    return QString::fromStdString(text.worded(translateEnginePattern));
}

QString wordedBriefly(const Error& error) {
    QString words = QString::fromStdString(wordMessage(error, translateEnginePattern));
    if (!error.hint.empty()) {
        words += '\n' + QString::fromStdString(wordHint(error, translateEnginePattern));
    }
    return words;
}

QString wordedInFull(const Error& error) {
    return QString::fromStdString(wordError(error, translateEnginePattern));
}

QString wordedCount(std::int64_t count) {
    return QLocale(QLocale::English).toString(static_cast<qlonglong>(count));
}

QString wordedShape(const std::vector<std::int64_t>& shape) {
    QStringList sizes;
    for (const std::int64_t size : shape) {
        sizes << QString::number(size);
    }
    return shape.empty() ? QCoreApplication::translate("Wording", "scalar") : sizes.join(" × ");
}

QString toQString(const FilePath& path) {
    return QString::fromStdString(path.string());
}

FilePath toPath(const QString& path) {
    return path.toStdString();
}

} // namespace td
