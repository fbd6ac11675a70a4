#include "engine/base/SmallBlocks.h"
#include "tests/support/TestProgram.h"

#include <algorithm>
#include <thread>

using namespace td;

class SmallBlocksTest : public QObject {
    Q_OBJECT

    using Bytes = std::vector<char, smallBlocks::Allocator<char>>;

    // More of each size than a thread keeps, each filled with its own number.
    static std::vector<Bytes> filledBlocks() {
        std::vector<Bytes> blocks;
        for (std::size_t number = 0; number < 20'000; ++number) {
            blocks.emplace_back(number * 7 % 1500 + 1, static_cast<char>(number));
        }
        return blocks;
    }

    static bool areIntact(const std::vector<Bytes>& blocks) {
        std::size_t number = 0;
        return std::ranges::all_of(blocks, [&](const Bytes& block) {
            return std::ranges::count(block, static_cast<char>(number++)) == std::ssize(block) &&
                   reinterpret_cast<std::uintptr_t>(block.data()) % alignof(std::max_align_t) == 0;
        });
    }

private slots:
    void reusedBlocksAreAlignedAndApart() {
        for (int round = 0; round < 3; ++round) {
            QVERIFY(areIntact(filledBlocks()));
        }
    }

    void blocksOutliveTheThreadThatMadeThem() {
        std::vector<Bytes> blocks = filledBlocks();
        std::jthread([&] { blocks = filledBlocks(); }).join();
        QVERIFY(areIntact(filledBlocks()));
        QVERIFY(areIntact(blocks));
    }
};

TENSORDESK_TEST(SmallBlocksTest)
#include "SmallBlocksTest.moc"
