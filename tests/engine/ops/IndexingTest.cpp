#include "tests/engine/tensor/TensorChecks.h"

using namespace td;
using namespace td::test;
using ops::IndexRules;
using ops::Slice;

class IndexingTest : public QObject {
    Q_OBJECT

    using Indices = std::vector<ops::Index>;

    static Tensor at(const Tensor& tensor, const Indices& indices, IndexRules rules = IndexRules::Torch) {
        return ops::index(tensor, indices, rules);
    }
    static Tensor positions(const Values& values) { return vectorOf(values, DType::Int64); }

private slots:
    void plainIndicesGiveViews() {
        const Tensor cube = counting({2, 3, 4});
        const Tensor part = at(cube, {-1, ops::NewAxis{}, ops::Ellipsis{}, Slice{1, 3}});
        VERIFY_SHAPE(part, "1 x 3 x 2");
        VERIFY_VALUES(part, {13, 14, 17, 18, 21, 22});
        QVERIFY(part.sharesStorageWith(cube) && !at(cube, {Slice{}}).sameAs(cube));
    }

    void listsPairUpAndKeepTheirPlaceOnlyAsNeighbours() {
        const Tensor block = counting({2, 3, 4, 5});
        const Tensor pair = positions({0, -1});
        VERIFY_SHAPE(at(block, {Slice{}, ops::unsqueeze(pair, 1), positions({0, 1, 2})}), "2 x 2 x 3 x 5");
        const Tensor apart = at(block, {Slice{1}, pair, Slice{{}, 1}, pair});
        VERIFY_SHAPE(apart, "2 x 1 x 1");
        VERIFY_VALUES(apart, {60, 104});
    }

    void numPyCountsIntegersAmongTheLists() {
        const Indices indices{0, Slice{}, positions({1, 2})};
        VERIFY_SHAPE(at(counting({2, 3, 4}), indices), "3 x 2");
        VERIFY_SHAPE(at(counting({2, 3, 4}), indices, IndexRules::NumPy), "2 x 3");
    }

    void masks() {
        const Tensor grid = counting({2, 3});
        VERIFY_VALUES(at(grid, {ops::greater(grid, 3)}), {4, 5});
        VERIFY_VALUES(at(grid, {Slice{}, vectorOf({1, 0, 1}, DType::Bool)}), {0, 2, 3, 5});
        VERIFY_SHAPE(at(grid, {ops::ones({}, DType::Bool)}), "1 x 2 x 3");
        VERIFY_SHAPE(at(grid, {ops::zeros({}, DType::Bool), 1}), "0 x 3");
        VERIFY_VALUES(ops::nonzero(ops::greater(grid, 3)), {1, 1, 1, 2});
    }

    void badIndicesAreIndexErrors() {
        const Tensor grid = counting({2, 3});
        for (const Indices& indices :
             {Indices{2}, Indices{0, -4}, Indices{0, 0, 0}, Indices{positions({2})}, Indices{vectorOf({0})},
              Indices{ops::ones({3}, DType::Bool)}, Indices{positions({0, 1}), positions({0, 1, 2})}}) {
            VERIFY_THROWS("IndexError", at(grid, indices));
            VERIFY_THROWS("IndexError", ops::assignIndex(grid, indices, 9));
        }
        VERIFY_VALUES(grid, {0, 1, 2, 3, 4, 5});
    }

    void assignmentBroadcastsAndCasts() {
        const Tensor grid = ops::zeros({2, 3}, DType::Int64);
        ops::assignIndex(grid, Indices{0}, tensorOf({1, 1, 3}, {1, 2.9, 3}));
        ops::assignIndex(grid, Indices{ops::equal(grid, 0)}, -1);
        ops::assignIndex(grid, Indices{1, positions({0, 0})}, 5, IndexRules::Torch, true);
        VERIFY_VALUES(grid, {1, 2, 3, 9, -1, -1});
        VERIFY_THROWS("RuntimeError", ops::assignIndex(grid, Indices{0}, counting({2})));
    }

    void aTensorMayBeAssignedThroughItself() {
        const Tensor order = positions({2, 0, 1});
        ops::assignIndex(order, Indices{order}, order);
        VERIFY_VALUES(order, {0, 1, 2});
    }

    void gatherAndScatter() {
        const Tensor grid = counting({2, 3});
        const Tensor columns = tensorOf({2, 1}, {2, 0}, DType::Int64);
        VERIFY_VALUES(ops::gather(grid, 1, columns), {2, 3});
        VERIFY_VALUES(ops::scatter(grid, 1, columns, 9), {0, 1, 9, 9, 4, 5});
        VERIFY_VALUES(ops::scatterAdd(grid, 1, columns, grid + 10), {0, 1, 12, 16, 4, 5});
        VERIFY_SHAPE(ops::indexSelect(grid, 1, columns), "2 x 2 x 1");
        VERIFY_VALUES(ops::oneHot(positions({2, 0})), {0, 0, 1, 1, 0, 0});
        VERIFY_THROWS("RuntimeError", ops::gather(grid, 0, columns));
        VERIFY_THROWS("IndexError", ops::indexSelect(grid, 0, positions({-1})));
        VERIFY_THROWS("RuntimeError", ops::oneHot(positions({3}), 3));
    }
};

TENSORDESK_TEST(IndexingTest)
#include "IndexingTest.moc"
