function tf = isMATLABReleaseOlderThan(release, varargin)
%ISMATLABRELEASEOLDERTHAN  Whether the release that version gives is older than one such as 'R2020b'.
tf = compare_text(['R', version('-release')], release) < 0;
end
