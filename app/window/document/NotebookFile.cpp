#include "app/window/document/NotebookFile.h"

#include "engine/io/Files.h"
#include "engine/notebook/NotebookFiles.h"
#include "widgets/controls/Wording.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace td {
namespace {

using NotebookFormat = notebook::Notebook::Format;

// The autosave is one line of JSON, which says whose it is, and then the notebook in the format that it was read in, or
// as .ipynb once it has been saved as that.
constexpr std::pair<NotebookFormat, const char*> autosavedFormats[] = {{NotebookFormat::Jupyter, "ipynb"},
                                                                       {NotebookFormat::Script, "py"},
                                                                       {NotebookFormat::CSharpScript, "cs"},
                                                                       {NotebookFormat::Markdown, "md"}};

std::string autosaveOf(const notebook::Notebook& notebook, const QString& path) {
    const NotebookFormat kept =
        notebook::formatOf(toPath(path)) == NotebookFormat::Jupyter ? NotebookFormat::Jupyter : notebook.format;
    const char* format =
        std::ranges::find(autosavedFormats, kept, &std::pair<NotebookFormat, const char*>::first)->second;
    const QJsonObject heading{{"path", path}, {"format", format}};
    return QJsonDocument(heading).toJson(QJsonDocument::Compact).toStdString() + '\n' +
           notebook::bytesOf(notebook, kept);
}

} // namespace

NotebookFile::NotebookFile(const QString& autosaveFolder) : autosaves_(autosaveFolder, "notebook") {
    constexpr int autosaveDelayMilliseconds = 1'500;
    constexpr int lookDelayMilliseconds = 300; // another program may write a file in several goes
    autosaveTimer_.setSingleShot(true);
    autosaveTimer_.setInterval(autosaveDelayMilliseconds);
    lookTimer_.setSingleShot(true);
    lookTimer_.setInterval(lookDelayMilliseconds);
    connect(&autosaveTimer_, &QTimer::timeout, this, &NotebookFile::autosave);
    connect(&autosaves_, &Autosaves::lost, this, &NotebookFile::autosave);
    connect(&lookTimer_, &QTimer::timeout, this, &NotebookFile::lookAtFile);
    connect(&notebook_, &OpenNotebook::stateChanged, this, &NotebookFile::followEdits);
    // A network folder tells nobody of its changes.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        state == Qt::ApplicationActive&& watcher_ ? lookTimer_.start() : void();
    });
}

NotebookFile::~NotebookFile() {
    if (isDiscarded_) {
        background_.run([this] { autosaves_.removeOwn(); });
    } else if (autosaveTimer_.isActive()) {
        isAutosaving_ = false;
        autosave();
    }
}

void NotebookFile::startNew() {
    load([] { return Read(); }, {});
}

void NotebookFile::open(const QString& path, const Failure& failure) {
    load(
        [this, path = QFileInfo(path).absoluteFilePath()] {
            std::optional<Read> left = readLeft(path);
            return left ? std::move(left) : readFile(path);
        },
        failure);
}

void NotebookFile::comeBack(const QString& lastPath) {
    load(
        [this, lastPath] {
            std::optional<Read> left = readLeft({});
            return left || !QFileInfo::exists(lastPath) ? std::move(left) : readFile(lastPath);
        },
        [this](const Error& error) {
            emit warned(tr("The notebook of last time cannot be opened: %1").arg(wordedBriefly(error)));
        });
}

NotebookFile::Read NotebookFile::readFile(const QString& path) {
    Read read{.path = path};
    read.known.note(path);
    read.notebook = notebook::readNotebook(toPath(path));
    const auto isTooLong = [](const notebook::Cell& cell) {
        return cell.kind != notebook::Cell::Kind::Text && cell.source.size() > 1'000'000;
    };
    if (std::ranges::any_of(read.notebook.cells, isTooLong)) {
        throw Error("ValueError", Text("{} has over 1 MB of code in one cell, which is too much for the editor.",
                                       QFileInfo(path).fileName().toStdString()))
            .withHint("tensordesk-cli run can run it.");
    }
    return read;
}

// An autosave that cannot be read, or that another window takes first, stays where it is.
std::optional<NotebookFile::Read> NotebookFile::readLeft(const QString& onlyOf) {
    for (const LeftAutosave& left : autosaves_.allLeft()) {
        try {
            autosaves_.claim(left.id);
            const std::string bytes = io::readFile(toPath(autosaves_.fileOf(left.id)));
            const std::size_t end = bytes.find('\n');
            const QJsonDocument heading = QJsonDocument::fromJson(QByteArray::fromStdString(bytes.substr(0, end)));
            Read read{.path = heading["path"].toString(), .isRecovered = true};
            const auto format = notebook::formatOf(toPath("notebook." + heading["format"].toString()));
            if (format && (onlyOf.isEmpty() || QFileInfo(onlyOf) == QFileInfo(read.path))) {
                read.notebook = notebook::parseNotebook(std::string_view(bytes).substr(end + 1), *format, "autosave");
                read.known.recall(read.path, autosaves_.fileOf(left.id));
                return read;
            }
        } catch (const Error&) {
        }
        autosaves_.endClaim(false);
    }
    return std::nullopt;
}

void NotebookFile::load(const std::function<std::optional<Read>()>& read, const Failure& failure) {
    const auto found = std::make_shared<std::optional<Read>>();
    background_.run([found, read] { *found = read(); },
                    [this, found, failure, typed = notebook_.typed()](const std::optional<Error>& error) {
                        if (error) {
                            failure ? failure(*error) : emit failed(*error);
                        }
                        if (!*found) {
                            return;
                        }
                        Read& loaded = **found;
                        const bool isTaken = typed == notebook_.typed();
                        background_.run([this, isTaken, known = loaded.known, isRecovered = loaded.isRecovered] {
                            autosaves_.endClaim(isTaken && isRecovered);
                            known_ = isTaken ? known : known_;
                        });
                        if (!isTaken) {
                            emit warned(
                                tr("The other notebook was not opened, because this one was edited meanwhile."));
                            return;
                        }
                        ++epoch_;
                        notebook_.load(std::move(loaded.notebook), loaded.path, loaded.isRecovered);
                        watch();
                        if (loaded.isRecovered) {
                            emit recovered();
                        }
                    });
}

void NotebookFile::save(const QString& path, bool mayReplace) {
    const std::optional<NotebookFormat> format = notebook::formatOf(toPath(path));
    if (!format) {
        emit failed(Error("ValueError", Text("A notebook's name must end in .ipynb, .py, .cs or .md.")));
        return;
    }
    ++savesUnderWay_;
    const auto isWritten = std::make_shared<bool>(false);
    background_.run(
        [this, path, mayReplace, format, isWritten, snapshot = notebook_.snapshot()] {
            const std::string bytes = notebook::bytesOf(snapshot(), *format);
            *isWritten = known_.save(path, mayReplace, [&] { io::writeFileAtomically(toPath(path), bytes); });
        },
        [this, path, isWritten, edits = notebook_.edits(), epoch = epoch_](const std::optional<Error>& failure) {
            --savesUnderWay_;
            if (failure) {
                emit failed(*failure);
            } else if (epoch != epoch_) {
                return;
            } else if (!*isWritten) {
                emit wouldReplace(path);
            } else {
                notebook_.noteSaved(path, edits);
                watch();
                emit saved();
            }
        });
}

void NotebookFile::followEdits() {
    if (!notebook_.hasEdits()) {
        autosaveTimer_.stop();
        background_.run([this] { autosaves_.removeOwn(); });
    } else if (!autosaveTimer_.isActive()) {
        autosaveTimer_.start();
    }
}

void NotebookFile::autosave() {
    if (std::exchange(isAutosaving_, true)) {
        autosaveTimer_.start();
        return;
    }
    background_.run(
        [this, snapshot = notebook_.snapshot(), path = notebook_.path()] {
            const QString file = autosaves_.ownFile();
            io::writeFileAtomically(toPath(file), autosaveOf(snapshot(), path));
            known_.keepBeside(file);
        },
        [this](const std::optional<Error>& failure) {
            isAutosaving_ = false;
            if (!std::exchange(hasWarned_, failure.has_value()) && failure) {
                emit warned(tr("Autosave has failed, so save your work yourself: %1").arg(wordedBriefly(*failure)));
            }
        });
}

// A file that is replaced drops out of the watch, so this is done again after each change.
void NotebookFile::watch() {
    delete std::exchange(watcher_, nullptr);
    if (!notebook_.path().isEmpty()) {
        watcher_ = new QFileSystemWatcher(this);
        QFileInfo::exists(notebook_.path()) ? void(watcher_->addPath(notebook_.path())) : void();
        connect(watcher_, &QFileSystemWatcher::fileChanged, &lookTimer_, qOverload<>(&QTimer::start));
    }
}

void NotebookFile::lookAtFile() {
    watch();
    const auto hasChanged = std::make_shared<bool>(false);
    const auto isGone = std::make_shared<bool>(false);
    background_.run(
        [this, hasChanged, isGone, path = notebook_.path()] {
            *hasChanged = known_.findsNewVersion();
            *isGone = !path.isEmpty() && !QFileInfo::exists(path);
        },
        [this, hasChanged, isGone, epoch = epoch_](const std::optional<Error>&) {
            if (*hasChanged && epoch == epoch_) {
                emit changedOnDisk();
            } else if (*isGone && epoch == epoch_ && !notebook_.hasEdits()) {
                notebook_.noteFileLost();
                emit warned(tr("%1 is no longer on disk. Save to write it again.").arg(notebook_.fileName()));
            }
        });
}

} // namespace td
