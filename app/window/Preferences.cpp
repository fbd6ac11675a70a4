#include "app/window/Preferences.h"

#include "engine/base/Platform.h"
#include "widgets/controls/Wording.h"

#include <QFileInfo>

namespace td {
namespace {

constexpr int settingsFormat = 1;
constexpr qsizetype mostRecentFiles = 8;

} // namespace

Preferences::Preferences(WorkspaceLink& link, const QString& path, QObject* parent)
    : QObject(parent), link_(link), file_(path, settingsFormat, toQString(platform::siteDefaultsFile())) {
    link.setDialect(file_.value("dialect") == "tf" ? Dialect::TensorFlow : Dialect::Torch,
                    file_.value("dialect") == "csharp" ? CodeLanguage::CSharp : CodeLanguage::Python);
    connect(&link, &WorkspaceLink::dialectChanged, this, [this](Dialect dialect) {
        file_.setValue("dialect", link_.language() == CodeLanguage::CSharp ? "csharp" : keyOf(dialect));
    });
    connect(&file_, &StoredFile::warned, this, &Preferences::warned);
    connect(&link, &WorkspaceLink::dataChanged, this, &Preferences::noteData);
}

int Preferences::zoomStoredAt(const QString& path) {
    return StoredFile(path, settingsFormat, toQString(platform::siteDefaultsFile())).value("zoom").toInt();
}

void Preferences::useRememberedData(const WorkspaceLink::Failure& failure) {
    const QString folder = file_.value("data").toString();
    if (!folder.isEmpty()) {
        useDataWithoutRemembering(folder, [this, failure](const Error& error) {
            file_.remove("data");
            failure(error);
        });
    }
}

void Preferences::useDataWithoutRemembering(const QString& folder, const WorkspaceLink::Failure& failure) {
    passesOverNextFolder_ = true;
    link_.useDataFolder(folder, this, [this, failure](const Error& error) {
        passesOverNextFolder_ = false;
        failure(error);
    });
}

void Preferences::addRecentFile(const QString& path) {
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    file_.setValue("recent", files.mid(0, mostRecentFiles));
}

// The link also reports the sample that it starts with, which is nobody's choice.
void Preferences::noteData(const DataSummary& data) {
    const QString folder = QString::fromStdString(data.folder);
    if (!data.cameWithFile && std::exchange(folderInUse_, folder) != folder &&
        !std::exchange(passesOverNextFolder_, false)) {
        file_.setValue("data", folder.isEmpty() ? folder : QFileInfo(folder).absoluteFilePath());
    }
}

} // namespace td
