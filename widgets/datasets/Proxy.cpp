#include "widgets/datasets/Proxy.h"

#include <QProcess>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>
#include <QUrl>

#include <algorithm>
#include <array>

namespace td {
namespace {

QNetworkProxy enteredProxy(QNetworkProxy::ProxyType type, const QString& address, int port) {
    const QUrl url(address.contains("://") ? address : "//" + address);
    port = url.port(port);
    return url.host().isEmpty() || port <= 0
               ? QNetworkProxy(QNetworkProxy::NoProxy)
               : QNetworkProxy(type, url.host(), static_cast<quint16>(port), url.userName(), url.password());
}

// A line is `httpProxy=http://host 8080`.
SystemProxy::Entered enteredInKde() {
    const QSettings file(QStandardPaths::locate(QStandardPaths::GenericConfigLocation, "kioslaverc"),
                         QSettings::IniFormat);
    const auto valueOf = [&](const QString& key) { return file.value("Proxy Settings/" + key); };
    const auto proxyAt = [&](const QString& key, QNetworkProxy::ProxyType type) {
        return enteredProxy(type, valueOf(key).toString().replace(' ', ':'), 0);
    };
    constexpr int byHand = 1;
    if (valueOf("ProxyType").toInt() != byHand) {
        return {};
    }
    return {proxyAt("httpProxy", QNetworkProxy::HttpProxy), proxyAt("httpsProxy", QNetworkProxy::HttpProxy),
            proxyAt("socksProxy", QNetworkProxy::Socks5Proxy), valueOf("NoProxyFor").toStringList(),
            valueOf("ReversedException").toBool()};
}

// The texts of a value as gsettings prints it: 'a', "it's" or ['a', 'b'].
QStringList quotedTexts(const QString& value) {
    static const QRegularExpression quoted(R"((['"])((?:\\.|(?!\1).)*)\1)"), escaped(R"(\\(.))");
    QStringList texts;
    for (const QRegularExpressionMatch& match : quoted.globalMatch(value)) {
        texts << match.captured(2).replace(escaped, "\\1");
    }
    return texts;
}

// GNOME's settings, which most other desktops share. A line is `org.gnome.system.proxy.http port 8080`.
SystemProxy::Entered enteredInGSettings() {
    const QString schema = "org.gnome.system.proxy", program = QStandardPaths::findExecutable("gsettings");
    constexpr int patienceMilliseconds = 3000;
    if (program.isEmpty()) {
        return {};
    }
    QProcess reader;
    reader.start(program, {"list-recursively", schema});
    reader.waitForFinished(patienceMilliseconds);
    QHash<QString, QString> values;
    for (const QString& line : QString::fromUtf8(reader.readAllStandardOutput()).split('\n')) {
        values[line.section(' ', 0, 1).mid(schema.size() + 1)] = line.section(' ', 2);
    }
    const auto textAt = [&](const QString& key) { return quotedTexts(values.value(key)).value(0); };
    const auto proxyAt = [&](const QString& scheme, QNetworkProxy::ProxyType type) {
        QNetworkProxy proxy = enteredProxy(type, textAt(scheme + " host"), values.value(scheme + " port").toInt());
        if (type == QNetworkProxy::HttpProxy && values.value("http use-authentication") == "true") {
            proxy.setUser(textAt("http authentication-user"));
            proxy.setPassword(textAt("http authentication-password"));
        }
        return proxy;
    };
    if (textAt("mode") != "manual") {
        return {};
    }
    return {proxyAt("http", QNetworkProxy::HttpProxy), proxyAt("https", QNetworkProxy::HttpProxy),
            proxyAt("socks", QNetworkProxy::Socks5Proxy), quotedTexts(values.value("ignore-hosts"))};
}

// A name covers those below it.
bool coversHost(const QString& exception, const QString& host) {
    static const QRegularExpression wildStart(R"(^\*?\.)");
    const QString name = exception.trimmed().remove(wildStart);
    if (const QHostAddress address(host); !address.isNull() && name.contains('/')) {
        return address.isInSubnet(QHostAddress::parseSubnet(name));
    }
    return QRegularExpression::fromWildcard(name).match(host).hasMatch() ||
           host.endsWith('.' + name, Qt::CaseInsensitive);
}

bool namesProxy(const QNetworkProxy& proxy) {
    return proxy.type() != QNetworkProxy::NoProxy;
}

} // namespace

SystemProxy::SystemProxy() {
    if (std::ranges::all_of(std::array{"http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"},
                            [](const char* name) { return qEnvironmentVariableIsEmpty(name); })) {
        entered_ = qEnvironmentVariable("XDG_CURRENT_DESKTOP").contains("KDE") ? enteredInKde() : enteredInGSettings();
    }
}

QList<QNetworkProxy> SystemProxy::queryProxy(const QNetworkProxyQuery& query) {
    const QString host = query.peerHostName();
    if (host == "localhost" || QHostAddress(host).isLoopback()) {
        return {QNetworkProxy::NoProxy};
    }
    const bool isSecure = query.protocolTag() == "https";
    for (const QNetworkProxy& proxy : {isSecure ? entered_.https : entered_.http, entered_.socks, entered_.http}) {
        if (namesProxy(proxy)) {
            const bool isException =
                std::ranges::any_of(entered_.exceptions, [&](const QString& each) { return coversHost(each, host); });
            return {isException == entered_.onlyExceptions ? proxy : QNetworkProxy(QNetworkProxy::NoProxy)};
        }
    }
    return systemProxyForQuery(query);
}

} // namespace td
