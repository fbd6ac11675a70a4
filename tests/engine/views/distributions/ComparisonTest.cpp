#include "engine/views/distributions/Comparison.h"
#include "engine/base/Stop.h"
#include "engine/ops/creation/Host.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/TestProgram.h"

#include <cmath>
#include <numeric>

using namespace td;

class ComparisonTest : public QObject {
    Q_OBJECT

    using Kind = Sampler::Kind;

    static SampleReport reportOf(Workspace& workspace, const Sampler& sampler, Comparison comparison = {}) {
        comparison.samplers[0] = sampler;
        comparison.sameAxes = false;
        return drawComparison(workspace, comparison)[0];
    }

    static SampleReport reportOfVariable(const std::string& expression, const Comparison& comparison = {}) {
        Workspace workspace;
        workspace.run({"t = " + expression});
        return reportOf(workspace, {.kind = Kind::Variable, .variable = "t"}, comparison);
    }

    static QString problemOf(const SampleReport& report) { return report.problem ? report.problem->what() : ""; }

    static std::vector<std::int64_t> countsOf(const Histogram& histogram) {
        std::vector<std::int64_t> counts;
        for (std::size_t bin = 0; bin < histogram.size(); ++bin) {
            counts.push_back(histogram.count(bin));
        }
        return counts;
    }

private slots:
    void everySamplerAgreesWithItsTheoryAndWithItsKeptCode() {
        for (const Dialect dialect : {Dialect::Torch, Dialect::TensorFlow}) {
            for (const Sampler& sampler :
                 {Sampler{Kind::Rand}, Sampler{Kind::Randn}, Sampler{Kind::Randint, -3, 4},
                  Sampler{Kind::Randint, 0, 1e12}, Sampler{Kind::Uniform, -2, 0.5}, Sampler{Kind::Normal, 10, 0.25}}) {
                Workspace workspace;
                const Comparison comparison{{sampler, sampler}, dialect, 10'000, 7};
                const SampleReport report = drawComparison(workspace, comparison)[0];
                QCOMPARE(problemOf(report), "");
                const double tolerance = 0.04 * report.theory->deviation; // four standard errors
                QVERIFY(std::abs(report.statistics.mean - report.theory->mean) < tolerance);
                QVERIFY(std::abs(report.statistics.deviation - report.theory->deviation) < tolerance);
                const auto counts = countsOf(report.histogram);
                QCOMPARE(std::accumulate(counts.begin(), counts.end(), std::int64_t{0}), 10'000);
                QVERIFY(report.scatterX != report.scatterY);

                QVERIFY(workspace.variables().empty());
                QVERIFY(!workspace.run({comparison.code(0, "kept"), Origin::Form}).error);
                QVERIFY(ops::toDoubles(workspace.tensor("kept")) == report.scatterX);
            }
        }
    }

    void aDrawLeavesTheSeedAlone() {
        test::RecordingWorkspace session;
        session.type("torch.manual_seed(0)");
        drawComparison(session.workspace, {.seed = 5});
        QCOMPARE(session.show("torch.rand(2)"), "tensor([0.4963, 0.7682])\n");
    }

    void sharedAxesGiveBinsOfOneWidthThatFitTheBounds() {
        Workspace workspace;
        const auto reports = drawComparison(workspace, {.samples = 100});
        QCOMPARE(reports[1].histogram.size(), 80U);
        QCOMPARE(reports[1].histogram.low(), -4);
        QCOMPARE(reports[0].histogram.size(), 10U);
        QCOMPARE(reports[0].histogram.high(), 1);
    }

    void densitiesEncloseAnAreaOfOne() {
        for (const Sampler& sampler :
             {Sampler{Kind::Uniform, 2, 5}, Sampler{Kind::Normal, 1, 0.001}, Sampler{Kind::Randint, 0, 6}}) {
            const DensityCurve curve = densityCurve(*theoryOf(sampler), -10, 10);
            double area = 0;
            for (std::size_t i = 1; i < curve.values.size(); ++i) {
                area += (curve.values[i] - curve.values[i - 1]) * (curve.densities[i] + curve.densities[i - 1]) / 2;
            }
            QVERIFY(std::abs(area - 1) < 1e-3);
        }
    }

    void binsHoldTheirLeftEdgeAndTheLastItsRight() {
        const SampleReport report = reportOfVariable("torch.tensor([[0., 1., 1.], [2., 3., 4.]]).t()", {.bins = 4});
        QCOMPARE(countsOf(report.histogram), (std::vector<std::int64_t>{1, 2, 1, 2}));
        QCOMPARE(report.statistics.mean, 11.0 / 6);
    }

    void wholeNumbersGetABarEach() {
        const SampleReport report = reportOfVariable("np.array([3, 3, 6, 4])", {.bins = 2});
        QCOMPARE(countsOf(report.histogram), (std::vector<std::int64_t>{2, 1, 0, 1}));
        QCOMPARE(report.histogram.low(), 2.5);
        QCOMPARE(countsOf(reportOfVariable("tf.constant([True, False, True])").histogram),
                 (std::vector<std::int64_t>{1, 2}));
    }

    void aThinnedScatterKnowsItsTotal() {
        Workspace workspace;
        const SampleReport report = reportOf(workspace, {}, {.samples = 50'000, .scatter = ScatterOf::Index});
        QCOMPARE(report.scatterTotal, 50'000);
        QCOMPARE(std::ssize(report.scatterX), Comparison::mostScatterPoints);
        QCOMPARE(report.scatterX.back(), 49'995);
    }

    void awkwardTensorsAreCountedOrExplained() {
        const SampleReport holes = reportOfVariable("torch.tensor([1., float('nan'), 3., float('inf')])");
        QCOMPARE(holes.histogram.count(0) + holes.histogram.count(79), 2);
        QCOMPARE(holes.statistics.mean, 2);
        const SampleReport constant = reportOfVariable("torch.ones(5, requires_grad=True)", {.bins = 1});
        QCOMPARE(countsOf(constant.histogram), std::vector<std::int64_t>{5});
        QVERIFY(problemOf(reportOfVariable("torch.zeros(0, 3)")).contains("t is empty"));
        QVERIFY(problemOf(reportOfVariable("torch.zeros(2) / 0")).contains("NaN"));
        QVERIFY(problemOf(reportOfVariable("torch.tensor([1j])")).contains("complex"));
        QVERIFY(problemOf(reportOfVariable("np.array([-1e308, 1e308])")).contains("too large"));
    }

    void aBadParameterIsNamedAndSparesTheOtherSide() {
        Workspace workspace;
        QVERIFY(problemOf(reportOf(workspace, {Kind::Uniform, 2, 2})).contains("b must be greater than a"));
        QVERIFY(problemOf(reportOf(workspace, {Kind::Uniform, 1e9, 1e9 + 1})).contains("float32"));
        QVERIFY(problemOf(reportOf(workspace, {Kind::Randint, 0.5, 3})).contains("low must be a whole number"));
        QVERIFY(problemOf(reportOf(workspace, {Kind::Normal, std::nan(""), 1})).contains("mean must be a number"));
        const auto reports = drawComparison(workspace, {{Sampler{Kind::Normal, 0, 0}, Sampler{}}});
        QVERIFY(problemOf(reports[0]).contains("std must be above 0"));
        QCOMPARE(reports[1].histogram.size(), 80U);
    }

    void aDrawCanBeCancelled() {
        Workspace workspace;
        const std::atomic<bool> cancelled = true;
        const StopScope scope(cancelled);
        QVERIFY_THROWS_EXCEPTION(Stopped, drawComparison(workspace, {}));
    }

    void keptNamesReplaceNothing() { QCOMPARE(freeNameFor({Kind::Rand}, {{"u"}, {"n"}, {"u2"}}), "u3"); }
};

TENSORDESK_TEST(ComparisonTest)
#include "ComparisonTest.moc"
