#pragma once

#include "engine/base/Platform.h"
#include "engine/io/Files.h"
#include "engine/io/Gzip.h"
#include "tests/support/CifarSample.h"

#include <QTcpServer>
#include <QTcpSocket>

namespace td::test {

inline FilePath sampleFile(const QString& name) {
    return platform::resourceFolder() / "mnist-sample" / name.toStdString();
}

// Serves the built-in sample, and a tiny CIFAR-10, on the loopback address. The first part of a path says how.
class PretendMirror {
public:
    PretendMirror() {
        server_.listen(QHostAddress::LocalHost);
        QObject::connect(&server_, &QTcpServer::newConnection, [this] {
            QTcpSocket* socket = server_.nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, [this, socket] {
                if (socket->peek(4096).endsWith("\r\n\r\n")) {
                    answer(*socket, QString(socket->readAll()).section(' ', 1, 1));
                }
            });
        });
    }

    QString address() const { return QString("http://127.0.0.1:%1").arg(server_.serverPort()); }
    QString at(const QString& way) const { return address() + '/' + way + '/'; }

    QStringList requests;

private:
    void answer(QTcpSocket& socket, const QString& path) {
        requests << path;
        const QString way = path.section('/', 1, 1);
        const QString name = path.section('/', -1);
        QByteArray body =
            QByteArray::fromStdString(name.startsWith("cifar") ? cifarArchive() : io::readFile(sampleFile(name)));
        body = way == "page"       ? "<!DOCTYPE html><title>Please sign in</title>"
               : way == "wrong"    ? "other bytes"
               : way == "unpacked" ? QByteArray::fromStdString(io::readUnpacked(sampleFile(name)))
                                   : body;
        const QByteArray status = way == "forbidden" ? "403 Forbidden"
                                  : way == "moved"   ? "302 Found\r\nLocation: /good/" + name.toUtf8()
                                                     : "200 OK";
        socket.write("HTTP/1.1 " + status +
                     "\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n");
        socket.write(way == "cut" || way == "stall" ? body.left(body.size() / 2) : body);
        if (way != "stall") {
            socket.disconnectFromHost();
        }
    }

    QTcpServer server_;
};

} // namespace td::test
