#pragma once

namespace td::io::pickle {

constexpr int highestProtocol = 5;

// The instructions of a pickle. A number in a name is the size in bytes of the operand, or of the operand's length.
enum class Op : unsigned char {
    Mark = '(',
    Stop = '.',
    Pop = '0',
    PopMark = '1',
    Duplicate = '2',
    Protocol = 0x80,
    Frame = 0x95,

    None = 'N',
    True = 0x88,
    False = 0x89,
    IntegerLine = 'I',
    LongLine = 'L',
    Integer1 = 'K',
    Integer2 = 'M',
    Integer4 = 'J',
    Long1 = 0x8A,
    Long4 = 0x8B,
    FloatLine = 'F',
    Float8 = 'G',

    OldTextLine = 'S',
    OldText1 = 'U',
    OldText4 = 'T',
    TextLine = 'V',
    Text1 = 0x8C,
    Text4 = 'X',
    Text8 = 0x8D,
    Bytes1 = 'C',
    Bytes4 = 'B',
    Bytes8 = 0x8E,
    ByteArray8 = 0x96,

    EmptyList = ']',
    List = 'l',
    Append = 'a',
    Appends = 'e',
    EmptyTuple = ')',
    Tuple = 't',
    TupleOf1 = 0x85,
    TupleOf2 = 0x86,
    TupleOf3 = 0x87,
    EmptyDict = '}',
    Dict = 'd',
    SetItem = 's',
    SetItems = 'u',
    EmptySet = 0x8F,
    AddItems = 0x90,
    FrozenSet = 0x91,

    GetLine = 'g',
    Get1 = 'h',
    Get4 = 'j',
    PutLine = 'p',
    Put1 = 'q',
    Put4 = 'r',
    Memoize = 0x94,

    NameLines = 'c',
    StackName = 0x93,
    Reduce = 'R',
    NewObject = 0x81,
    NewObjectWithKeywords = 0x92,
    OldInstance = 'i',
    OldObject = 'o',
    Build = 'b',
    PersistentId = 'Q',
};

} // namespace td::io::pickle
