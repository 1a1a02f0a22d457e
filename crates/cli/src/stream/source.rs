//! The input, as batches of records.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    vec,
};

use gridproof_formats::{ByteReader, Fields, MAX_FILE_BYTES, Options, Reading};
use gridproof_sudoku::internal::take_as_whole;

use crate::options::Input;

const CHUNK_BYTES: usize = 1 << 16;

/// Where a record stands in the input.
#[derive(Clone, Copy, Default)]
pub struct Place {
    /// Counted from 0.
    pub index: u64,
    /// An estimate, for the progress bar.
    pub end_byte: u64,
}

pub struct Source {
    bytes: Box<dyn Read + Send>,
    /// In bytes, where that is known.
    pub length: Option<u64>,
    pub is_typed: bool,
    as_read: bool,
    chunk: Vec<u8>,
    pub reader: ByteReader,
    waiting: vec::IntoIter<Reading>,
    records_taken: u64,
    bytes_read: u64,
    /// The input's bytes for each record of the latest chunk.
    record_bytes: u64,
    /// How reading ended, once it has.
    pub end: Option<io::Result<()>>,
}

impl Source {
    pub fn open(input: &Input, fields: Fields) -> io::Result<Self> {
        let is_typed = input.is_stdin() && io::stdin().is_terminal();
        if is_typed {
            super::warn("Type or paste boards, then press Ctrl-D on an empty line.");
        }
        let (bytes, length): (Box<dyn Read + Send>, _) = if input.is_stdin() {
            (Box::new(io::stdin()), None)
        } else {
            let file = File::open(&input.file)?;
            let metadata = file.metadata()?;
            if metadata.len() > MAX_FILE_BYTES {
                let refusal = "A file is at most 256 MiB. Split it, or pipe it to standard input.";
                return Err(io::Error::other(refusal));
            }
            (Box::new(file), metadata.is_file().then_some(metadata.len()))
        };
        let options = Options {
            boxes: input.boxes,
            time_limit: input.replies.time_limit,
            ..Options::default()
        };
        Ok(Self {
            bytes,
            length,
            is_typed,
            as_read: input.as_read,
            chunk: vec![0; CHUNK_BYTES],
            reader: ByteReader::new(options, fields),
            waiting: Vec::new().into_iter(),
            records_taken: 0,
            bytes_read: 0,
            record_bytes: 0,
            end: None,
        })
    }

    /// Up to `most` records, and none at the end. It waits for input only when it has none.
    pub fn next_batch(&mut self, most: usize) -> Vec<(Place, Reading)> {
        while self.waiting.len() == 0 && self.end.is_none() {
            self.read_chunk();
        }
        let mut batch = Vec::with_capacity(most.min(self.waiting.len()));
        while batch.len() < most
            && let Some(mut reading) = self.waiting.next()
        {
            if self.as_read {
                reading.iter_mut().for_each(take_as_whole);
            }
            let index = self.records_taken;
            let end_byte = self.bytes_read - self.record_bytes * self.waiting.len() as u64;
            batch.push((Place { index, end_byte }, reading));
            self.records_taken += 1;
        }
        batch
    }

    fn read_chunk(&mut self) {
        match self.bytes.read(&mut self.chunk) {
            Ok(length) => {
                let bytes = &self.chunk[..length];
                let mut readings = self.reader.feed(bytes);
                if self.length.is_none() && length < CHUNK_BYTES && bytes.ends_with(b"\n") {
                    readings.extend(self.reader.pause());
                }
                self.waiting = readings.into_iter();
                self.bytes_read += length as u64;
                self.record_bytes = (length / self.waiting.len().max(1)) as u64;
                self.end = (length == 0).then_some(Ok(()));
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => self.end = Some(Err(error)),
        }
    }
}
