//! zlib that starts from a dictionary of what accounts have in common.
//!
//! miniz_oxide takes no dictionary. So it is deflated ahead of the data and cut off, and put back to inflate.

use miniz_oxide::{
    deflate::core::{
        CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
    },
    inflate::{DecompressError, decompress_to_vec_zlib_with_limit},
};

/// Links rest on every byte of it, so it never changes once released.
const DICTIONARY: &[u8] = include_bytes!("dictionary.txt");

pub(super) fn deflate(data: &[u8]) -> Vec<u8> {
    let mut compressor = CompressorOxide::new(create_comp_flags_from_zip_params(9, 15, 0));
    let mut deflated = Vec::new();
    compress_to_output(&mut compressor, DICTIONARY, TDEFLFlush::Sync, |_| true);
    compress_to_output(&mut compressor, data, TDEFLFlush::Finish, |bytes| {
        deflated.extend(bytes);
        true
    });
    deflated
}

pub(super) fn inflate(deflated: &[u8], most_bytes: usize) -> Result<Vec<u8>, DecompressError> {
    let length = DICTIONARY.len() as u16;
    // zlib's header, and that of a block which is stored as it is.
    let start = [&[0x78, 0x01, 0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), DICTIONARY];
    let whole = [&start.concat(), deflated].concat();
    let mut data = decompress_to_vec_zlib_with_limit(&whole, DICTIONARY.len() + most_bytes)?;
    Ok(data.split_off(DICTIONARY.len()))
}
