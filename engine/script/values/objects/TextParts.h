#pragma once

// The groups of methods that make up str and bytes.
namespace td::script {

class TypeBuilder;

void defineStr(TypeBuilder& type);
void defineStrSearching(TypeBuilder& type);
void defineBytes(TypeBuilder& type);

} // namespace td::script
