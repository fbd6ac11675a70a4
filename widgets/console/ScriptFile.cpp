#include "widgets/console/ScriptFile.h"

#include "engine/io/Files.h"
#include "widgets/controls/Wording.h"

#include <QFileInfo>
#include <QStringDecoder>

namespace td {

QString readScriptFile(const QString& path) {
    constexpr qint64 largestScriptBytes = 1 << 20;
    const QFileInfo file(path);
    const std::string name = file.fileName().toStdString();
    if (file.isFile() && file.suffix().toLower() != "py") {
        throw Error("ValueError", Text("{} is not a Python file: only .py files can be opened.", name));
    }
    if (file.size() > largestScriptBytes) {
        throw Error("ValueError", Text("{} is over 1 MB, which is too much for the console.", name))
            .withHint("tensordesk-cli run can run it.");
    }
    QStringDecoder decode(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    QString code = decode(QByteArray::fromStdString(io::readFile(toPath(path))));
    if (decode.hasError() || code.contains(QChar::Null)) {
        throw Error("ValueError", Text("{} is not UTF-8 text.", name)).withHint("Save it as UTF-8 and open it again.");
    }
    code.replace("\r\n", "\n");
    while (code.endsWith('\n')) {
        code.chop(1);
    }
    return code;
}

} // namespace td
