#include "engine/io/Safetensors.h"
#include "engine/ops/creation/Creation.h"
#include "engine/session/archive/WorkspaceFile.h"
#include "engine/training/digits/DataBrowsing.h"
#include "engine/training/digits/DigitPreparation.h"
#include "engine/training/digits/NeighbourQueries.h"
#include "engine/training/digits/NetworkQueries.h"
#include "engine/training/digits/NetworkWeights.h"
#include "engine/training/experiments/Experiment.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/TestProgram.h"

#include <QTemporaryDir>

using namespace td;

// Counts and accuracies are what PyTorch 2.13 and TensorFlow 2.19 print for the exported scripts.
class ClassifierTest : public QObject {
    Q_OBJECT

    static void run(Workspace& workspace, const char* name, Dialect dialect, const ExperimentSettings& settings) {
        const Outcome outcome =
            workspace.run(prepareExperiment(findExperiment(name), dialect, settings, workspace.dataSummary()));
        QVERIFY2(!outcome.error, outcome.error ? outcome.error->what() : "");
    }

    static double numberIn(Workspace& workspace, const char* name) { return std::stod(workspace.printed(name)); }

    // Dark ink on grey paper: a T whose bar is `side` wide, with its corner at (left, top).
    static GreyPicture paperWithT(int left, int top, int side, int thickness) {
        GreyPicture picture{300, 200, std::vector<std::uint8_t>(60'000, 190)};
        for (int along = 0; along < side; ++along) {
            for (int across = 0; across < thickness; ++across) {
                picture.pixels[(top + across) * 300 + left + along] = 40;
                picture.pixels[(top + along) * 300 + left + (side - thickness) / 2 + across] = 40;
            }
        }
        return picture;
    }

private slots:
    void preparationFitsAndCentresTheInk() {
        for (const GreyPicture& picture : {paperWithT(5, 8, 40, 6), paperWithT(110, 10, 180, 2)}) {
            const DigitPixels digit = *preparedDigit(picture);
            QRect bounds;
            QPointF moment;
            double mass = 0;
            for (int i = 0; i < std::ssize(digit); ++i) {
                bounds |= digit[i] > 0 ? QRect(i % 28, i / 28, 1, 1) : QRect();
                moment += QPointF(QPoint(i % 28, i / 28)) * digit[i];
                mass += digit[i];
            }
            QCOMPARE(bounds.size(), QSize(20, 20));
            QVERIFY(std::abs(moment.x() / mass - 14) < 0.51);
            QCOMPARE(bounds.bottom(), 27); // top-heavy, so it moves down as far as it can
            QVERIFY(mass / 255 > 60);      // two strokes of 20 pixels, each about 2 wide
        }
        QCOMPARE(unpreparedDigit(paperWithT(5, 8, 40, 6))->back(), 190);
        QVERIFY(!preparedDigit(paperWithT(0, 0, 0, 0)) && !unpreparedDigit(paperWithT(0, 0, 0, 0)) &&
                !preparedDigit({}));
    }

    void neighboursVote() {
        for (const Dialect dialect : {Dialect::Torch, Dialect::TensorFlow}) {
            Workspace workspace;
            run(workspace, "nearest-neighbour", dialect, {{"train", "1000"}, {"k", "5"}, {"distance", "l2"}});
            QCOMPARE(numberIn(workspace, "correct"), 175);
            QVERIFY(!workspace.run({"k = 1; distance = 0; del known, asked, matches"}).error);
            const Verdicts verdicts = verdictsOf(workspace, findExperiment("nearest-neighbour"));
            for (std::int64_t i = 0; i < 40; ++i) {
                const Neighbourhood found = neighbourhoodOf(
                    workspace,
                    digitsOf(workspace, findExperiment("nearest-neighbour"), VariableRole::TestImages, {i}).front());
                QCOMPARE(found.neighbours.size(), 5U);
                QCOMPARE(found.neighbours.front().row, verdicts.nearest[i]);
                QCOMPARE(found.reading.label, verdicts.predicted[i]);
            }
        }
    }

    void viewsFollowTheObjectsAndNotTheirNames() {
        const QTemporaryDir scratch;
        const FilePath path = scratch.filePath("renamed.tdw").toStdString();
        const Experiment& network = findExperiment("digits-network");
        for (const Dialect dialect : {Dialect::Torch, Dialect::TensorFlow}) {
            Workspace workspace;
            QVERIFY(!workspace.run({"network = torch.nn.Sequential(torch.nn.Linear(784, 3))"}).error);
            const Submission script = prepareExperiment(
                network, dialect, {{"hidden", "8"}, {"epochs", "1"}, {"batch", "1000"}}, workspace.dataSummary());
            QVERIFY(!workspace.run(script).error);
            const DigitPixels image = digitsOf(workspace, network, VariableRole::TestImages, {7}).front();
            const std::vector<double> shares = readByNetwork(workspace, image).shares;
            const std::vector<std::int64_t> predicted = verdictsOf(workspace, network).predicted;
            QCOMPARE(predicted.size(), 1000U);

            QVERIFY(workspace.undo());
            QVERIFY(test::errorOf([&] { readByNetwork(workspace, image); })); // not the learner's own `network`
            QVERIFY(workspace.redo());
            QVERIFY(!workspace.runAgain({script}).error);
            QVERIFY(
                !workspace.run({"net = network\ndel network, test_images\nweights = biases = guesses = activate = [1]"})
                     .error);
            QCOMPARE(readByNetwork(workspace, image).shares, shares);

            writeWorkspace(path, packWorkspace(workspace));
            Workspace opened;
            openWorkspace(opened, path, FileTrust::AsStored);
            QCOMPARE(readByNetwork(opened, image).shares, shares);
            QCOMPARE(verdictsOf(opened, network).predicted, predicted);
            QVERIFY(digitsOf(opened, network, VariableRole::TestImages, {7}).front() == image);
            QVERIFY(!opened
                         .run({dialect == Dialect::Torch ? "net[2].bias.data[4] = 100"
                                                         : "net.layers[2].bias.assign(100 * tf.one_hot(4, 10))"})
                         .error);
            QCOMPARE(readByNetwork(opened, image).label, 4);
            QVERIFY(opened.undo());
            QCOMPARE(readByNetwork(opened, image).shares, shares);
        }
    }

    void deeperNetworksAgreeWithTheFrameworks() {
        const ExperimentSettings settings{{"layers", "2"},           {"hidden", "32"}, {"activation", "tanh"},
                                          {"optimizer", "momentum"}, {"rate", "0.05"}, {"epochs", "1"},
                                          {"validation", "500"}};
        for (const auto& [dialect, accuracy] :
             {std::pair(Dialect::Torch, 0.853), std::pair(Dialect::TensorFlow, 0.848)}) {
            Workspace workspace;
            run(workspace, "digits-network", dialect, settings);
            QVERIFY(std::abs(numberIn(workspace, "accuracy") - accuracy) < 0.0031);
            QCOMPARE(workspace.tensor("loss_history").count(), 55); // 3,500 images in batches of 64
            const std::vector<std::int64_t> counts =
                confusionOf(verdictsOf(workspace, findExperiment("digits-network")), 10);
            QCOMPARE(numbersOf(workspace, "confusion"), std::vector<double>(counts.begin(), counts.end()));
        }
    }

    void theConvolutionalNetworkLearns() {
        Workspace workspace;
        run(workspace, "digits-network", Dialect::Torch, {{"model", "cnn"}, {"epochs", "1"}});
        QVERIFY(std::abs(numberIn(workspace, "accuracy") - 0.854) < 0.0031);
    }

    void weightsLoadInEitherDialect() {
        const QTemporaryDir scratch;
        const FilePath path = scratch.filePath("it's {here}.safetensors").toStdString();
        for (const Dialect trainedIn : {Dialect::Torch, Dialect::TensorFlow}) {
            Workspace trained;
            run(trained, "digits-network", trainedIn,
                {{"layers", "2"}, {"hidden", "16"}, {"activation", "tanh"}, {"epochs", "1"}});
            saveNetworkWeights(trained, path);
            Workspace fresh;
            QVERIFY(!fresh
                         .run(codeToLoadWeights(fresh, path,
                                                trainedIn == Dialect::Torch ? Dialect::TensorFlow : Dialect::Torch))
                         .error);
            QCOMPARE(numberIn(fresh, "accuracy"), numberIn(trained, "accuracy"));
            const DigitPixels image =
                digitsOf(fresh, findExperiment("digits-network"), VariableRole::TestImages, {7}).front();
            QVERIFY(std::abs(readByNetwork(fresh, image).shares[7] - readByNetwork(trained, image).shares[7]) < 1e-5);
        }
        Workspace empty;
        io::writeSafetensors(path, {{"fc.weight", ops::zeros({10, 784}, DType::Float32)}});
        QVERIFY(
            QString(test::errorOf([&] { codeToLoadWeights(empty, path, Dialect::Torch); })->what()).contains("0.bias"));
        QVERIFY(test::errorOf([&] { saveNetworkWeights(empty, path); }));
    }

    void aCheckpointLoadsInEitherDialect() {
        const QTemporaryDir scratch;
        const std::string path = scratch.filePath("checkpoint.pth").toStdString();
        Workspace trained;
        run(trained, "digits-network", Dialect::Torch, {{"hidden", "16"}, {"epochs", "1"}});
        QVERIFY(
            !trained.run({"torch.save({'loss': torch.ones(1), 'model': network.state_dict()}, '" + path + "')"}).error);
        for (const Dialect dialect : {Dialect::Torch, Dialect::TensorFlow}) {
            Workspace fresh;
            QVERIFY(!fresh.run(codeToLoadWeights(fresh, path, dialect)).error);
            QCOMPARE(numberIn(fresh, "accuracy"), numberIn(trained, "accuracy"));
        }
    }

    void aFileOfPyTorchsKeepsItsActivation() {
        const QTemporaryDir scratch;
        const std::string path = scratch.filePath("model.pt").toStdString();
        for (const char* activation : {"tanh", "sigmoid"}) {
            Workspace trained;
            run(trained, "digits-network", Dialect::Torch,
                {{"hidden", "16"}, {"activation", activation}, {"epochs", "1"}, {"rate", "0.01"}});
            for (const char* saved : {"network", "network.state_dict()"}) {
                QVERIFY(!trained.run({fmt::format("torch.save({}, '{}')", saved, path)}).error);
                Workspace fresh;
                QVERIFY(!fresh.run(codeToLoadWeights(fresh, path, Dialect::TensorFlow)).error);
                QCOMPARE(numberIn(fresh, "accuracy"), numberIn(trained, "accuracy"));
            }
            QVERIFY(!trained.run({"network[1] = nn.GELU()\ntorch.save(network, '" + path + "')"}).error);
            QVERIFY(QString(test::errorOf([&] { codeToLoadWeights(trained, path, Dialect::Torch); })->what())
                        .contains("Linear, GELU, Linear"));
        }
    }

    void impossibleSettingsAreNamed() {
        const auto refusedKey = [](const char* name, const ExperimentSettings& settings) {
            return test::errorOf([&] {
                       prepareExperiment(findExperiment(name), Dialect::TensorFlow, settings,
                                         Workspace().dataSummary());
                   })
                ->operation;
        };
        QCOMPARE(refusedKey("digits-network", {{"model", "own"}}), "definition");
        QCOMPARE(refusedKey("digits-network", {{"norm", "batch"}, {"batch", "3"}}), "batch");
        QCOMPARE(refusedKey("digits-network", {{"validation", "4000"}}), "validation");
        QCOMPARE(refusedKey("nearest-neighbour", {{"train", "3"}, {"k", "4"}}), "k");
    }

    void batchesCoverASplitOnce() {
        Workspace workspace;
        const std::vector<std::int64_t> sevens = dataLabels(workspace).imagesOf(DataSplit::Training, 400, 7);
        QCOMPARE(sevens.size(), 360U);
        std::vector<std::int64_t> seen;
        for (int number = 0; number < 6; ++number) {
            std::ranges::copy(batchOf(sevens, 64, number, true), std::back_inserter(seen));
        }
        QVERIFY(seen != sevens && std::ranges::is_permutation(seen, sevens));
    }
};

TENSORDESK_TEST(ClassifierTest)
#include "ClassifierTest.moc"
