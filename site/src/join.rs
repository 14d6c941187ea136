//! Joins the splitter's pieces into one wasm module.
//!
//! A piece imports the main wasm's memory, table and stack pointer, and fills its own parts of the first
//! two. Pieces call each other through that table alone, so joining them is only a renumbering.

use std::{collections::HashSet, convert::Infallible, mem::discriminant};

use eyre::{Result, bail, ensure};
use wasm_encoder::{
    CodeSection, DataSection, ElementSection, FunctionSection, ImportSection, Module, NameMap,
    NameSection, TypeSection,
    reencode::{Error, Reencode},
};
use wasmparser::{KnownCustom, Name, Parser, Payload, TypeRef};

/// A development build's last import, which no code uses. It keeps two builds' pieces apart, as the
/// build's folder does here.
const CANARY: &str = "__canary";

/// How many types and functions the earlier pieces have.
struct Offsets {
    types: u32,
    functions: u32,
}

impl Reencode for Offsets {
    type Error = Infallible;

    fn type_index(&mut self, index: u32) -> Result<u32, Error> {
        Ok(self.types + index)
    }

    fn function_index(&mut self, index: u32) -> Result<u32, Error> {
        Ok(self.functions + index)
    }
}

pub fn join<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> Result<Vec<u8>> {
    let (mut types, mut imports) = (TypeSection::new(), ImportSection::new());
    let (mut functions, mut elements) = (FunctionSection::new(), ElementSection::new());
    let (mut code, mut data, mut names) = (CodeSection::new(), DataSection::new(), NameMap::new());
    let mut imported = Vec::new();
    for piece in pieces {
        let mut offsets = Offsets { types: types.len(), functions: functions.len() };
        for payload in Parser::new(0).parse_all(piece) {
            match payload? {
                Payload::ImportSection(section) => {
                    for import in section.into_imports() {
                        let import = import?;
                        if !imported.contains(&import) && !import.name.starts_with(CANARY) {
                            imports.import(
                                import.module,
                                import.name,
                                offsets.entity_type(import.ty)?,
                            );
                            imported.push(import);
                        }
                    }
                }
                Payload::TypeSection(section) => offsets.parse_type_section(&mut types, section)?,
                Payload::FunctionSection(own) => {
                    offsets.parse_function_section(&mut functions, own)?
                }
                Payload::ElementSection(own) => {
                    offsets.parse_element_section(&mut elements, own)?
                }
                Payload::CodeSectionEntry(body) => offsets.parse_function_body(&mut code, body)?,
                Payload::DataSection(section) => offsets.parse_data_section(&mut data, section)?,
                Payload::CustomSection(section) => {
                    let KnownCustom::Name(parts) = section.as_known() else { continue };
                    for part in parts {
                        let Name::Function(own) = part? else { continue };
                        for naming in own.into_iter().flatten() {
                            names.append(offsets.functions + naming.index, naming.name);
                        }
                    }
                }
                Payload::GlobalSection(section) if section.count() == 0 => {}
                Payload::ExportSection(section) if section.count() == 0 => {}
                Payload::Version { .. }
                | Payload::CodeSectionStart { .. }
                | Payload::DataCountSection { .. }
                | Payload::End(_) => {}
                other => bail!("a piece has a section that cannot be joined: {other:?}"),
            }
        }
    }
    // With at most one of each kind, and no function, every import keeps its index.
    let mut kinds = HashSet::from([discriminant(&TypeRef::Func(0))]);
    let are_unique = imported.iter().all(|import| kinds.insert(discriminant(&import.ty)));
    ensure!(are_unique, "the pieces' imports cannot be joined: {imported:?}");
    let mut name_section = NameSection::new();
    name_section.functions(&names);
    let mut module = Module::new();
    module.section(&types).section(&imports).section(&functions).section(&elements);
    module.section(&code).section(&data).section(&name_section);
    Ok(module.finish())
}

/// The bytes of a piece that are still there once it is joined and optimized.
pub fn weight(piece: &[u8]) -> usize {
    let bytes = |payload| match payload {
        Payload::CodeSectionStart { size, .. } => size as usize,
        Payload::DataSection(section) => {
            section.into_iter().flatten().map(|one| one.data.len()).sum()
        }
        _ => 0,
    };
    Parser::new(0).parse_all(piece).flatten().map(bytes).sum()
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{Function, GlobalType, ValType};

    use super::*;

    /// One function that takes `arguments` and calls itself, so it is valid only with its own indexes.
    fn piece(arguments: usize, globals: &[&str]) -> Vec<u8> {
        let (mut types, mut imports) = (TypeSection::new(), ImportSection::new());
        types.ty().function(vec![ValType::I32; arguments], []);
        for name in globals {
            imports.import(
                "main",
                name,
                GlobalType { val_type: ValType::I32, mutable: true, shared: false },
            );
        }
        let mut function = Function::new([]);
        (0..arguments).for_each(|_| _ = function.instructions().global_get(0));
        function.instructions().call(0).end();
        let mut module = Module::new();
        module.section(&types).section(&imports).section(FunctionSection::new().function(0));
        module.section(CodeSection::new().function(&function));
        module.finish()
    }

    #[test]
    fn a_development_builds_pieces_join_into_a_valid_module() {
        let pieces = [1, 3].map(|arguments| piece(arguments, &["stack", "__canary_1f"]));
        let joined = join(pieces.iter().map(Vec::as_slice)).unwrap();
        let types = wasmparser::validate(&joined).unwrap();
        assert_eq!((types.as_ref().function_count(), types.as_ref().global_count()), (2, 1));
    }

    #[test]
    fn imports_whose_indexes_would_move_are_refused() {
        assert!(join([&piece(1, &["one"])[..], &piece(1, &["other"])]).is_err());
    }
}
