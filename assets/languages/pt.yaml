common: você, não, sua, seu, obrigad*, uma, com
