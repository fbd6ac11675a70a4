#pragma once

#include <string_view>

namespace td::pyplot {

struct ColormapStops {
    std::string_view name;
    std::string_view stops;
    bool isStepped = false;
};

// Matplotlib's colour maps, sampled at even steps.
constexpr ColormapStops colormapStops[] = {
    {"viridis",
     "440154 470d60 48186a 482374 472d7b 453681 424086 3f4989 3b528b 375a8d 33638d 2f6a8e 2c728e 297a8e 26818e "
     "23898e 21908c 1f988b 1f9f88 21a685 28ae80 31b57b 3ebc74 4cc26c 5dc963 6ece58 82d34c 96d83f abdc32 c0df24 "
     "d5e21a eae51a fde725"},
    {"plasma",
     "0d0887 220690 310596 3f049c 4c02a1 5901a5 6600a7 7201a8 7e03a8 8909a6 9511a2 9f1a9c a92396 b22c8e bb3587 "
     "c33e80 cb4778 d25071 d9596a e06263 e66c5c eb7555 f07f4f f48a48 f89441 fb9f3a fdab33 feb72d fdc328 fcd025 "
     "f9dd25 f5eb27 f0f921"},
    {"inferno",
     "000004 040312 0b0724 150b37 210c4a 2e0a5a 3c0965 4a0c6b 57106d 63146e 70196e 7d1e6d 89226a 962766 a32b61 "
     "af315c bb3755 c63e4d d14644 db4f3b e35932 eb6528 f1711e f67f14 f98d0a fb9c06 fcab0f fbba1f f9ca32 f5d949 "
     "f2e865 f3f586 fcffa4"},
    {"magma",
     "000004 0a0822 1d1146 36106a 50127c 691c81 822681 9c2e7f b63779 cf4170 e65163 f5695c fb8761 fea571 fec387 "
     "fde0a2 fcfdbf"},
    {"cividis",
     "00224e 00285b 002e6a 043371 1a386f 273e6e 32436d 3b496c 434e6c 4b546c 52596d 5a5f6e 61656f 686a71 6f7073 "
     "757676 7c7b78 848179 8b8778 938d78 9b9376 a39a75 aba072 b3a670 bbad6c c3b469 ccba64 d4c15f ddc958 e6d051 "
     "efd748 f8df3c fee838"},
    {"turbo",
     "30123b 392a73 4040a1 4456c7 466be3 467ff6 4293ff 37a7fa 29bbec 1dcdd8 18dcc3 1ee8b0 31f299 4cf97e 6bfd64 "
     "8aff4d a3fd3c b8f735 cced34 dee037 edd03a f8c03a fdae35 fe982c fb8022 f56817 ec520f e04009 d23105 c02302 "
     "ac1701 950d01 7a0403"},
    {"gray", "000000 ffffff"},
    {"grey", "000000 ffffff"},
    {"binary", "ffffff 000000"},
    {"bone", "000000 1c1c27 38384e 545574 707b8f 8ba1ab a8c7c7 d3e3e3 ffffff"},
    {"copper", "000000 1f140d 3f2819 5e3c26 7e5033 9d643f bd784c dc8b59 fc9f65 ffb372 ffc77f"},
    {"hot", "0b0000 200000 340000 490000 5e0000 730000 880000 9d0000 b20000 c70000 dc0000 f10000 ff0700 ff1c00 ff3000 "
            "ff4500 ff5a00 ff6f00 ff8400 ff9900 ffae00 ffc300 ffd800 ffed00 ffff04 ffff23 ffff43 ffff62 ffff81 ffffa1 "
            "ffffc0 ffffe0 ffffff"},
    {"cool", "00ffff ff00ff"},
    {"spring", "ff00ff ffff00"},
    {"summer", "008066 ffff66"},
    {"autumn", "ff0000 ffff00"},
    {"winter", "0000ff 00ff80"},
    {"Greys", "ffffff f0f0f0 d9d9d9 bdbdbd 969696 737373 525252 252525 000000"},
    {"Blues", "f7fbff deebf7 c6dbef 9ecae1 6baed6 4292c6 2171b5 08519c 08306b"},
    {"Reds", "fff5f0 fee0d2 fcbba1 fc9272 fb6a4a ef3b2c cb181d a50f15 67000d"},
    {"Greens", "f7fcf5 e5f5e0 c7e9c0 a1d99b 74c476 41ab5d 238b45 006d2c 00441b"},
    {"Oranges", "fff5eb fee6ce fdd0a2 fdae6b fd8d3c f16913 d94801 a63603 7f2704"},
    {"Purples", "fcfbfd efedf5 dadaeb bcbddc 9e9ac8 807dba 6a51a3 54278f 3f007d"},
    {"YlGn", "ffffe5 f7fcb9 d9f0a3 addd8e 78c679 41ab5d 238443 006837 004529"},
    {"YlGnBu", "ffffd9 edf8b1 c7e9b4 7fcdbb 41b6c4 1d91c0 225ea8 253494 081d58"},
    {"YlOrRd", "ffffcc ffeda0 fed976 feb24c fd8d3c fc4e2a e31a1c bd0026 800026"},
    {"YlOrBr", "ffffe5 fff7bc fee391 fec44f fe9929 ec7014 cc4c02 993404 662506"},
    {"OrRd", "fff7ec fee8c8 fdd49e fdbb84 fc8d59 ef6548 d7301f b30000 7f0000"},
    {"BuGn", "f7fcfd e5f5f9 ccece6 99d8c9 66c2a4 41ae76 238b45 006d2c 00441b"},
    {"BuPu", "f7fcfd e0ecf4 bfd3e6 9ebcda 8c96c6 8c6bb1 88419d 810f7c 4d004b"},
    {"GnBu", "f7fcf0 e0f3db ccebc5 a8ddb5 7bccc4 4eb3d3 2b8cbe 0868ac 084081"},
    {"PuBu", "fff7fb ece7f2 d0d1e6 a6bddb 74a9cf 3690c0 0570b0 045a8d 023858"},
    {"RdPu", "fff7f3 fde0dd fcc5c0 fa9fb5 f768a1 dd3497 ae017e 7a0177 49006a"},
    {"coolwarm",
     "3b4cc0 445acc 4d68d7 5775e1 6282ea 6c8ef1 779af7 82a5fb 8db0fe 98b9ff a3c2ff aec9fd b8d0f9 c2d5f4 ccd9ee "
     "d5dbe6 dddddd e5d8d1 ecd3c5 f1ccb9 f5c4ad f7bba0 f7b194 f7a687 f49a7b f18d6f ec7f63 e57058 de604d d55042 "
     "cb3e38 c0282f b40426"},
    {"bwr", "0000ff ffffff ff0000"},
    {"seismic", "00004c 0000ff ffffff ff0000 800000"},
    {"RdBu", "67001f b2182b d6604d f4a582 fddbc7 f7f7f7 d1e5f0 92c5de 4393c3 2166ac 053061"},
    {"RdGy", "67001f b2182b d6604d f4a582 fddbc7 ffffff e0e0e0 bababa 878787 4d4d4d 1a1a1a"},
    {"RdYlBu", "a50026 d73027 f46d43 fdae61 fee090 ffffbf e0f3f8 abd9e9 74add1 4575b4 313695"},
    {"RdYlGn", "a50026 d73027 f46d43 fdae61 fee08b ffffbf d9ef8b a6d96a 66bd63 1a9850 006837"},
    {"PiYG", "8e0152 c51b7d de77ae f1b6da fde0ef f7f7f7 e6f5d0 b8e186 7fbc41 4d9221 276419"},
    {"PRGn", "40004b 762a83 9970ab c2a5cf e7d4e8 f7f7f7 d9f0d3 a6dba0 5aae61 1b7837 00441b"},
    {"PuOr", "7f3b08 b35806 e08214 fdb863 fee0b6 f7f7f7 d8daeb b2abd2 8073ac 542788 2d004b"},
    {"BrBG", "543005 8c510a bf812d dfc27d f6e8c3 f5f5f5 c7eae5 80cdc1 35978f 01665e 003c30"},
    {"Spectral", "9e0142 d53e4f f46d43 fdae61 fee08b ffffbf e6f598 abdda4 66c2a5 3288bd 5e4fa2"},
    {"jet", "000080 00009c 0000b9 0000d6 0000f3 0000ff 001aff 0033ff 004cff 0066ff 0080ff 0099ff 00b3ff 00ccff 00e6f7 "
            "15ffe2 29ffce 3effb9 52ffa5 67ff90 7bff7b 90ff67 a5ff52 b9ff3e ceff29 e2ff15 f7f600 ffde00 ffc600 ffaf00 "
            "ff9700 ff8000 ff6800 ff5000 ff3900 ff2100 f30900 d60000 b90000 9c0000 800000"},
    {"rainbow",
     "8000ff 6032fe 4062fa 208ef4 00b4ec 20d4e1 40ecd4 60fac5 80ffb4 9ffaa2 bfec8e dfd478 ffb462 ff8e4a ff6232 "
     "ff3219 ff0000"},
    {"hsv", "ff0000 ff2600 ff4b00 ff7100 ff9700 ffbc00 ffe200 f6ff00 d1ff00 abff00 85ff00 60ff00 3aff00 15ff00 00ff11 "
            "00ff37 00ff5c 00ff82 00ffa8 00ffcd 00fff3 00e5ff 00c0ff 009aff 0074ff 004fff 0029ff 0408ff 2200ff 4800ff "
            "6e00ff 9300ff b900ff df00ff fb00f6 ff00d4 ff00af ff0089 ff0063 ff003e ff0018"},
    {"brg", "0000ff ff0000 00ff00"},
    {"terrain",
     "333399 2255bb 1177dd 0099ff 00b2b2 00cc66 33d670 66e07a 99eb85 ccf58f ffff99 e6de8b ccbe7d b29d70 997c62 "
     "805c54 997c76 b29d98 ccbebb e6dedd ffffff"},
    {"tab10", "1f77b4 ff7f0e 2ca02c d62728 9467bd 8c564b e377c2 7f7f7f bcbd22 17becf", true},
    {"tab20",
     "1f77b4 aec7e8 ff7f0e ffbb78 2ca02c 98df8a d62728 ff9896 9467bd c5b0d5 8c564b c49c94 e377c2 f7b6d2 7f7f7f "
     "c7c7c7 bcbd22 dbdb8d 17becf 9edae5",
     true},
    {"Set1", "e41a1c 377eb8 4daf4a 984ea3 ff7f00 ffff33 a65628 f781bf 999999", true},
    {"Set2", "66c2a5 fc8d62 8da0cb e78ac3 a6d854 ffd92f e5c494 b3b3b3", true},
    {"Set3", "8dd3c7 ffffb3 bebada fb8072 80b1d3 fdb462 b3de69 fccde5 d9d9d9 bc80bd ccebc5 ffed6f", true},
    {"Paired", "a6cee3 1f78b4 b2df8a 33a02c fb9a99 e31a1c fdbf6f ff7f00 cab2d6 6a3d9a ffff99 b15928", true},
    {"Accent", "7fc97f beaed4 fdc086 ffff99 386cb0 f0027f bf5b17 666666", true},
    {"Dark2", "1b9e77 d95f02 7570b3 e7298a 66a61e e6ab02 a6761d 666666", true},
    {"Pastel1", "fbb4ae b3cde3 ccebc5 decbe4 fed9a6 ffffcc e5d8bd fddaec f2f2f2", true},
    {"Pastel2", "b3e2cd fdcdac cbd5e8 f4cae4 e6f5c9 fff2ae f1e2cc cccccc", true},
};

} // namespace td::pyplot
