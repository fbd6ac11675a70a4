#pragma once

#include <QNetworkProxyFactory>

namespace td {

// The proxy entered in a Linux desktop's settings, unless the environment names one. Otherwise the one that Qt finds.
//
// Qt asks libproxy, which knows desktops only through plugins. Those of Debian 12 cannot be carried in a portable copy
// (one spins for ever if its helper fails to start), know neither Plasma 6 nor Xfce, and overrule http_proxy.
class SystemProxy final : public QNetworkProxyFactory {
public:
    // What a desktop's settings name by hand.
    struct Entered {
        QNetworkProxy http = QNetworkProxy::NoProxy;
        QNetworkProxy https = QNetworkProxy::NoProxy;
        QNetworkProxy socks = QNetworkProxy::NoProxy;
        QStringList exceptions;      // names, *.names and subnets
        bool onlyExceptions = false; // those alone go through the proxy
    };

    // Reads the desktop's settings, which may start a program, so it is not for the window's thread.
    SystemProxy();

    QList<QNetworkProxy> queryProxy(const QNetworkProxyQuery& query) override;

private:
    Entered entered_;
};

} // namespace td
