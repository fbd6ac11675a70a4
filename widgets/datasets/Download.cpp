#include "widgets/datasets/Download.h"

#include "engine/base/Stop.h"
#include "engine/io/Files.h"
#include "engine/io/Gzip.h"
#include "widgets/datasets/Proxy.h"

#include <QCryptographicHash>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

namespace td {
namespace {

constexpr int millisecondsBetweenLooks = 40;

// What one mirror did wrong.
struct MirrorFault {
    Text cause;
};

bool hasChecksum(std::string bytes, const PublishedFile& file) {
    try {
        const std::string checked =
            file.isCheckedPacked ? std::move(bytes) : io::unpack(std::move(bytes), file.name.toStdString());
        return QCryptographicHash::hash(QByteArrayView(checked), QCryptographicHash::Sha256).toHex() == file.sha256;
    } catch (const Error&) {
        return false;
    }
}

bool isAlreadyThere(const FilePath& path, const PublishedFile& file) {
    std::error_code ignored;
    return is_regular_file(path, ignored) && hasChecksum(io::readFile(path), file);
}

void requireWholeFile(const QNetworkReply& reply, const std::string& bytes, const PublishedFile& file) {
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status >= 400) {
        throw MirrorFault{Text("it answered with error {}.", status)};
    }
    if (reply.error() == QNetworkReply::RemoteHostClosedError) {
        throw MirrorFault{Text("the connection was cut.")};
    }
    if (reply.error() != QNetworkReply::NoError) {
        throw MirrorFault{Text::verbatim(reply.errorString().toStdString())};
    }
    if (QByteArray::fromStdString(bytes.substr(0, 256)).trimmed().startsWith('<')) {
        throw MirrorFault{Text("it sent a web page instead of the file.")};
    }
    if (!hasChecksum(bytes, file)) {
        throw MirrorFault{Text("the checksum of what it sent is wrong.")};
    }
}

std::string fetchFile(QNetworkAccessManager& network, const QUrl& url, const PublishedFile& file, int patience,
                      const std::function<void(qint64 bytes)>& arrived) {
    QNetworkRequest request(url);
    // Otherwise Qt unpacks what a server calls gzip-encoded, and refuses files that pack as well as these.
    request.setRawHeader("Accept-Encoding", "identity");
    const std::unique_ptr<QNetworkReply> reply(network.get(request));
    QEventLoop loop;
    QTimer looks;
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(&looks, &QTimer::timeout, &loop, &QEventLoop::quit);
    looks.start(millisecondsBetweenLooks);
    QElapsedTimer silence;
    silence.start();
    std::string bytes;
    do {
        loop.exec();
        throwIfStopped();
        if (reply->bytesAvailable() > 0) {
            bytes += reply->readAll().toStdString();
            arrived(std::ssize(bytes));
            silence.start();
        }
        if (std::ssize(bytes) > 2 * file.unpackedBytes + (1 << 20)) {
            throw MirrorFault{Text("it sent more than the file can hold.")};
        }
        if (!reply->isFinished() && silence.hasExpired(patience)) {
            throw MirrorFault{Text("it stopped answering.")};
        }
    } while (!reply->isFinished());
    requireWholeFile(*reply, bytes, file);
    return bytes;
}

// A mirror that fails goes to the end of `mirrors`, so that the next file does not wait for it.
std::string fetchFromAny(QNetworkAccessManager& network, QStringList& mirrors, const PublishedFile& file, int patience,
                         const std::function<void(qint64 bytes, const QString& host)>& arrived) {
    Text faults;
    for (qsizetype tried = 0; tried < mirrors.size(); ++tried) {
        const QUrl url(mirrors.front() + file.name);
        arrived(0, url.host());
        try {
            return fetchFile(network, url, file, patience, [&](qint64 bytes) { arrived(bytes, url.host()); });
        } catch (const MirrorFault& fault) {
            const QString shown = url.toDisplayString(QUrl::RemoveFilename | QUrl::RemoveUserInfo);
            faults = Text("{}\n{}: {}", faults, shown.toStdString(), fault.cause);
            mirrors.append(mirrors.takeFirst());
        }
    }
    throw Error("OSError", Text("No mirror could give {}.{}", file.name.toStdString(), faults))
        .withHint(Text("Check the connection or name another mirror. You can also download the set with a "
                       "browser, and choose its folder."));
}

} // namespace

void download(const DownloadOrder& order, const std::atomic<bool>& cancelled, const DownloadProgress& progress) {
    const StopScope stopScope(cancelled);
    io::createFolder(order.folder);
    QNetworkAccessManager network;
    network.setProxyFactory(new SystemProxy); // which it then owns
    QStringList mirrors = order.mirrors;
    const auto total = static_cast<double>(PublishedSet{.files = order.files}.packedBytes());
    qint64 done = 0;
    for (const PublishedFile& file : order.files) {
        const FilePath path = order.folder / file.name.toStdString();
        const auto arrived = [&](qint64 bytes, const QString& host) {
            progress(static_cast<double>(done + std::min(bytes, file.packedBytes)) / total, host);
        };
        if (!isAlreadyThere(path, file)) {
            io::writeFileAtomically(path, fetchFromAny(network, mirrors, file, order.patienceMilliseconds, arrived));
        }
        done += file.packedBytes;
    }
}

} // namespace td
