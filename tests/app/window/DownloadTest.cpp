#include "widgets/datasets/Download.h"
#include "engine/io/Files.h"
#include "engine/io/Gzip.h"
#include "engine/session/DataSource.h"
#include "tests/app/window/PretendMirror.h"
#include "tests/app/window/WindowFixture.h"
#include "widgets/datasets/DataSetsDialog.h"
#include "widgets/datasets/DownloadOffer.h"
#include "widgets/datasets/Proxy.h"

#include <QCryptographicHash>
#include <QDir>
#include <QScopeGuard>

using namespace td;

using test::PretendMirror;
using test::sampleFile;

// No test here knows the address of a real mirror.
class DownloadTest : public QObject {
    Q_OBJECT

    static PublishedSet sampleFrom(const QStringList& mirrors) {
        PublishedSet set{io::DataSetKind::Mnist, "mnist", "The sample", mirrors};
        for (const char* stem : io::idxFileNames) {
            const QString name = QString(stem) + ".gz";
            const std::string bytes = io::readUnpacked(sampleFile(name));
            set.files.push_back({name, static_cast<qint64>(file_size(sampleFile(name))), std::ssize(bytes),
                                 QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha256).toHex()});
        }
        return set;
    }

    // The error's words, if there is one.
    static QString fetch(const QStringList& mirrors, const QTemporaryDir& folder, int patience = 20'000) {
        const DownloadOrder order{sampleFrom({}).files, mirrors, folder.path().toStdString(), patience};
        const std::atomic<bool> cancelled = false;
        std::optional<QString> ending;
        Background background;
        background.run([&] { download(order, cancelled, [](double, const QString&) {}); },
                       [&](const std::optional<Error>& error) { ending = error ? error->what() : ""; });
        test::WindowFixture::waitFor([&] { return ending.has_value(); }, "the download");
        return *ending;
    }

    // Until the result is destroyed, the desktop is KDE or GNOME, with these proxy settings in its own file.
    static auto pretendDesktop(const QString& desktop, const QString& settings) {
        const auto folder = std::make_shared<QTemporaryDir>();
        const QString file = desktop == "KDE" ? "kioslaverc" : "glib-2.0/settings/keyfile";
        io::createFolder(folder->filePath("glib-2.0/settings").toStdString());
        io::writeFileAtomically(folder->filePath(file).toStdString(), settings.toStdString());
        QMap<QByteArray, QByteArray> variables{{"XDG_CURRENT_DESKTOP", desktop.toUtf8()},
                                               {"XDG_CONFIG_HOME", folder->path().toUtf8()},
                                               {"GSETTINGS_BACKEND", "keyfile"},
                                               {"http_proxy", {}},
                                               {"https_proxy", {}},
                                               {"HTTP_PROXY", {}},
                                               {"HTTPS_PROXY", {}}};
        const auto exchange = [](QMap<QByteArray, QByteArray>& values) {
            for (auto&& [name, value] : values.asKeyValueRange()) {
                const QByteArray wanted = std::exchange(value, qgetenv(name));
                wanted.isEmpty() ? qunsetenv(name) : qputenv(name, wanted);
            }
        };
        exchange(variables);
        return qScopeGuard([folder, variables, exchange]() mutable { exchange(variables); });
    }

    static QString proxyFor(const QString& url) {
        const QNetworkProxy proxy = SystemProxy().queryProxy(QNetworkProxyQuery(QUrl(url))).front();
        return proxy.type() == QNetworkProxy::NoProxy
                   ? "none"
                   : QString("%1%2:%3").arg(proxy.user().isEmpty() ? "" : proxy.user() + ':' + proxy.password() + '@',
                                            proxy.hostName(), QString::number(proxy.port()));
    }

private slots:
    void cleanup() {
        std::filesystem::remove_all(downloadFolderOf(io::DataSetKind::Mnist));
        std::filesystem::remove_all(downloadFolderOf(io::DataSetKind::Cifar10));
    }

    void aBadMirrorIsNamedAndLeavesNoFile_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("forbidden") << "error 403";
        QTest::newRow("page") << "web page";
        QTest::newRow("wrong") << "checksum";
        QTest::newRow("cut") << "connection was cut";
        QTest::newRow("stall") << "stopped answering";
    }

    void aBadMirrorIsNamedAndLeavesNoFile() {
        QFETCH(QString, cause);
        PretendMirror mirror;
        const QTemporaryDir folder;
        const QString way = QTest::currentDataTag();
        const QString error = fetch({mirror.at(way)}, folder, way == "stall" ? 300 : 20'000);
        QVERIFY2(error.contains(cause) && error.contains(mirror.at(way)), qUtf8Printable(error));
        QVERIFY(QDir(folder.path()).isEmpty(QDir::Files | QDir::Hidden));
    }

    void goesThroughTheDesktopsProxy_data() {
        QTest::addColumn<QString>("settings");
        QTest::newRow("KDE")
            << "[Proxy Settings]\nProxyType=1\nhttpProxy=http://127.0.0.1 %1\n"
               "httpsProxy=http://li:it's@secure.localhost 3128\nNoProxyFor=.lab.localhost,10.0.0.0/8\n";
        QTest::newRow("GNOME") << "[system/proxy]\nmode='manual'\nignore-hosts=['*.lab.localhost', '10.0.0.0/8']\n"
                                  "[system/proxy/https]\nhost='secure.localhost'\nport=3128\n"
                                  "[system/proxy/http]\nhost='127.0.0.1'\nport=%1\nuse-authentication=true\n"
                                  "authentication-user='li'\nauthentication-password=\"it's\"\n";
    }

    // A proxy is asked for the whole address, which the pretend mirror takes for a path.
    void goesThroughTheDesktopsProxy() {
#ifndef Q_OS_LINUX
        QSKIP("These are Linux's desktops.");
#endif
        QFETCH(QString, settings);
        PretendMirror proxy;
        const auto desktop = pretendDesktop(QTest::currentDataTag(), settings.arg(QUrl(proxy.address()).port()));
        QCOMPARE(proxyFor("https://mirror.localhost/"), "li:it's@secure.localhost:3128");
        for (const char* url : {"http://files.LAB.localhost/", "http://10.1.2.3/", "http://127.0.0.1/"}) {
            QCOMPARE(proxyFor(url), "none");
        }
        QVERIFY(proxyFor("http://biolab.localhost/") != "none");

        const QTemporaryDir folder;
        const QString mirror = proxy.at("good").replace("127.0.0.1", "mirror.localhost");
        QCOMPARE(fetch({mirror}, folder), "");
        QCOMPARE(proxy.requests.filter(mirror).size(), 4);

        qputenv("https_proxy", "http://named.localhost:81");
        QCOMPARE(proxyFor("https://mirror.localhost/"), "named.localhost:81");
    }

    void aProxyThatIsSwitchedOffIsNotUsed() {
        const auto desktop = pretendDesktop("KDE", "[Proxy Settings]\nProxyType=0\nhttpProxy=http://127.0.0.1 81\n");
        QCOMPARE(proxyFor("http://mirror.localhost/"), "none");
    }

    void fallsBackAndFetchesOnlyWhatIsMissing() {
        PretendMirror mirror;
        const QTemporaryDir folder;
        QCOMPARE(fetch({mirror.at("forbidden"), mirror.at("page"), mirror.at("cut"), mirror.at("moved")}, folder), "");
        QCOMPARE(mirror.requests.filter("forbidden").size(), 1);
        QFile::resize(folder.filePath("t10k-labels-idx1-ubyte.gz"), 9);
        mirror.requests.clear();
        QCOMPARE(fetch({mirror.at("unpacked")}, folder), "");
        QCOMPARE(mirror.requests, QStringList{"/unpacked/t10k-labels-idx1-ubyte.gz"});
        QCOMPARE(io::readDigitData(folder.path().toStdString()).testLabels.count(), 1000);
    }

    void theDialogDownloadsOnRequestCancelsAndTakesAMirror() {
        PretendMirror mirror;
        test::WindowFixture user;
        DataSetsDialog dialog(user.link, {sampleFrom({mirror.at("stall")})}, {}, &user.window);
        dialog.show();
        user.settle();
        QVERIFY(mirror.requests.isEmpty());
        user.click("get-mnist");
        user.waitFor([&] { return user.find("downloadProgress")->property("value").toInt() > 0; }, "progress");
        user.click("cancelDownload");
        QVERIFY(user.textOf("dataSetsMessage").contains("Cancelled"));
        QVERIFY(!isDownloaded(io::DataSetKind::Mnist));

        user.paste("mirror", mirror.at("good"));
        user.click("get-mnist");
        user.waitFor([&] { return !user.link.data().folder.empty(); }, "the download to be in use");
        QCOMPARE(mirror.requests.last(), "/good/mnist/t10k-labels-idx1-ubyte.gz");
        QCOMPARE(user.textOf("get-mnist"), "Use");
    }

    void codeThatWouldDownloadAsksOnceAndCanBeStopped() {
        remove_all(downloadFolderOf(io::DataSetKind::Mnist));
        test::WindowFixture user;
        const QString code = "import torchvision; print(len(torchvision.datasets.MNIST('data', download=True)))";
        user.start(code);
        user.find("downloadOffer");
        QVERIFY(!QApplication::activeModalWidget());
        user.settle(); // views are served while it asks
        QCOMPARE(user.link.state(), RunState::Running);
        user.link.stop();
        user.waitUntilIdle();
        QVERIFY(!user.isShown("downloadOffer"));

        user.start(code);
        user.click("keepToSample");
        user.waitUntilIdle();
        QVERIFY(user.transcript().contains("4000 images of the built-in MNIST sample"));
        user.run(code);
        QCOMPARE(user.transcript().count("built-in MNIST sample"), 2);
    }

    void cifarHasNoSampleAndComesAsOneArchive() {
        PretendMirror mirror;
        PublishedSet cifar = publishedSets().back();
        cifar.mirrors = QStringList{mirror.at("good")};
        cifar.files[0].sha256 =
            QCryptographicHash::hash(QByteArrayView(test::cifarArchive()), QCryptographicHash::Sha256).toHex();
        test::WindowFixture user;
        QObject::disconnect(&user.link, &WorkspaceLink::downloadWanted, nullptr, nullptr);
        DownloadOffer::serve(user.link, {cifar}, [] { return QString(); }, &user.window);
        user.run("import torchvision; torchvision.datasets.CIFAR10('data')");
        QVERIFY(user.transcript().contains("CIFAR-10 is not on this computer"));
        user.start("print(torchvision.datasets.CIFAR10('data', download=True).data.shape)");
        user.click("downloadFullSet");
        user.waitUntilIdle();
        QCOMPARE(mirror.requests, QStringList{"/good/cifar-10-python.tar.gz"});
        QVERIFY(user.transcript().contains("(10, 32, 32, 3)"));
    }

    void waitingCodeGetsTheDownload() {
        remove_all(downloadFolderOf(io::DataSetKind::Mnist));
        PretendMirror mirror;
        test::WindowFixture user;
        QString way = "forbidden";
        QObject::disconnect(&user.link, &WorkspaceLink::downloadWanted, nullptr, nullptr);
        DownloadOffer::serve(user.link, {sampleFrom({})}, [&] { return mirror.at(way); }, &user.window);
        user.start("import tensorflow as tf; print(tf.keras.datasets.mnist.load_data()[1][1].shape)");
        user.find("downloadOffer");
        QVERIFY(mirror.requests.isEmpty());
        user.click("downloadFullSet");
        QVERIFY(user.textOf("downloadOfferMessage").contains("403"));
        way = "good";
        user.click("downloadFullSet");
        user.waitUntilIdle();
        QVERIFY(isDownloaded(io::DataSetKind::Mnist));
        QVERIFY(user.transcript().contains("(1000,)"));
        QVERIFY(!user.transcript().contains("sample"));
        remove_all(downloadFolderOf(io::DataSetKind::Mnist));
    }

    void aMirrorIsAWebAddress() {
        QVERIFY(test::errorOf([] { mirrorsOf({}, "file:///etc"); }));
    }
};

TENSORDESK_TEST(DownloadTest)
#include "DownloadTest.moc"
