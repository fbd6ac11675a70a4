#pragma once

// The groups of methods that make up str and bytes.
namespace td::script {

class Call;
class TypeBuilder;
class Value;

void defineStr(TypeBuilder& type);
void defineStrSearching(TypeBuilder& type);
void defineBytes(TypeBuilder& type);

// Takes bytes, an encoding and `errors`.
Value decodeBytes(Call& c);

} // namespace td::script
