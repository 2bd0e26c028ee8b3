function name = next_file(folder)
%NEXT_FILE  1.mat, 2.mat and so on in a folder, where `fauve verify` and its kin look for recorded calls.
persistent count
if isempty(count)
    count = 0;
end
count = count + 1;
name = sprintf('%s/%d.mat', folder, count(1));
end
